def irrigate(days, capacity, allowance):
    water = capacity
    pumped = []
    for day in days:
        water = min(capacity, water + max(0.0, day["rain"] - 2))
        demand = day["demand"] * min(1.0, water / (capacity / 2))
        water = max(0.0, water - demand)
        amount = 0.0
        if water < 0.4 * capacity and not day["no_pumping"]:
            amount = min((capacity - water) / 0.8, 30.0, allowance)
        allowance -= amount
        water += amount * 0.8
        pumped.append(amount)
    return pumped, water
