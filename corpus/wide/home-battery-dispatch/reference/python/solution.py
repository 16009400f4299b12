def run_battery(slots, capacity, rate):
    bought = sold = stored = 0
    reserve = (capacity + 9) // 10
    for slot in slots:
        surplus = max(0, slot["solar"] - slot["load"])
        shortfall = max(0, slot["load"] - slot["solar"])
        charged = min(surplus, rate, capacity - stored)
        stored += charged
        sold += surplus - charged
        if slot["cheap"]:
            extra = max(0, min(rate - charged, capacity // 2 - stored))
            stored += extra
            bought += shortfall + extra
        else:
            drawn = max(0, min(shortfall, rate, stored - reserve))
            stored -= drawn
            bought += shortfall - drawn
    return {"bought": bought, "sold": sold, "stored": stored}
