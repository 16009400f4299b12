def running_balance(opening, changes):
    balance = opening
    balances = []
    for change in changes:
        balance += change
        balances.append(balance)
    return balances
