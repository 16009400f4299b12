def running_balance(opening: int, changes: list[int]) -> list[int]:
    balance = opening
    balances = []
    for change in changes:
        balance += change
        balances.append(balance)
    return balances
