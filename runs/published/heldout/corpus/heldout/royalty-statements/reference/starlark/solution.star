def lifetime_royalty(tiers, copies):
    total = 0
    for threshold, rate in reversed(tiers):
        total += max(copies - threshold, 0) * rate
        copies = min(copies, threshold)
    return total

def royalty_statements(contract, periods, closing):
    tiers = contract["tiers"]
    if not tiers or tiers[0][0] != 0 or any([lower[0] >= upper[0] for lower, upper in zip(tiers, tiers[1:])]):
        fail("bad tiers")
    statements = []
    copies, older, newer = 0, 0, 0
    balance = -contract["advance"]
    for number, period in enumerate(periods, 1):
        before = lifetime_royalty(tiers, copies)
        copies += period["sold"] - period["returned"]
        if copies < 0:
            fail("more returns than sales")
        after = lifetime_royalty(tiers, copies)
        next_rate = lifetime_royalty(tiers, copies + 1) - after
        royalty = after - before + period["clearance"] * next_rate // 2
        earned = royalty + period["licence_cents"]
        held = (max(royalty, 0) * contract["reserve_percent"] + 99) // 100

        # A loss reaches the newer holding only once the older one, released now anyway, is used up.
        kept = max(newer + min(older + royalty, 0), 0)
        last = closing and number == len(periods)
        reserve = 0 if last else kept + held
        balance += earned + older + newer - reserve
        older, newer = kept, held

        paid = max(balance, 0) if last or balance >= contract["minimum_payment"] else 0
        balance -= paid
        statements.append({"earned": earned, "reserve": reserve, "paid": paid, "balance": balance})
    return statements
