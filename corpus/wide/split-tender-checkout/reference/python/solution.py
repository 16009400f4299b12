def settle(food, other, tenders):
    change = 0
    left = 0
    for tender in tenders:
        kind, cents = tender["kind"], tender["cents"]
        if kind not in ("voucher", "gift", "cash", "card"):
            raise ValueError("unknown kind")
        if cents <= 0 or food + other == 0:
            raise ValueError("needless tender")
        if kind != "voucher":
            paid = min(cents, other)
            other -= paid
            cents -= paid
        paid = min(cents, food)
        food -= paid
        cents -= paid
        if kind == "card" and cents > 0:
            raise ValueError("card above the bill")
        if kind == "gift":
            left += cents
        elif kind == "cash":
            change += cents
    return {"change": change, "left_on_gift": left, "owed": food + other}
