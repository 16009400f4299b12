def settle_up(balances):
    names = sorted(balances)
    payments = []
    while names:
        payer = min(names, key=balances.get)
        payee = max(names, key=balances.get)
        cents = min(-balances[payer], balances[payee])
        if cents <= 0:
            break
        balances[payer] += cents
        balances[payee] -= cents
        payments.append({"payer": payer, "payee": payee, "cents": cents})
    return payments
