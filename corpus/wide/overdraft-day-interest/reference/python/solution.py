def overdraft_interest(opening, movements, buffer, yearly_percent):
    balance = opening
    total = 0.0
    for movement in movements:
        balance += movement
        interest = max(0.0, -balance - buffer) * yearly_percent / 36000
        balance -= interest
        total += interest
    return total
