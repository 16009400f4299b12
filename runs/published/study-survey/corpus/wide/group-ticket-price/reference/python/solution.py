def party_price(party, prices):
    total = 0
    for kind, count in party.items():
        if count == 0:
            continue
        if kind not in prices:
            raise ValueError("no price")
        total += (count - count // 6) * prices[kind]
    return total
