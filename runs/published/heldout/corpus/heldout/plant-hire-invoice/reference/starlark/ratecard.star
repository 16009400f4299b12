def best_price(days, rates):
    if days < 0:
        fail("negative days")
    blocks = [(1, rates["day_cents"]), (5, rates["week_cents"]), (20, rates["month_cents"])]
    best = [0]
    for covered in range(1, days + 1):
        best.append(min([best[max(covered - length, 0)] + cents for length, cents in blocks]))
    return best[days]
