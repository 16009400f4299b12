def add_up(numbers):
    total = 0
    for number in numbers:
        total += number
    return total


def share_tips(pool_cents, staff, random):
    if pool_cents < 0:
        fail("negative pool")
    shares = [0 for _ in staff]
    weights = {i: w["minutes"] * w["points"] for i, w in enumerate(staff) if w["minutes"] >= 30 and w["points"] > 0}
    for _ in staff:
        for i, worker in enumerate(staff):
            cap = worker["cap_cents"]
            if i in weights and cap != None and (pool_cents * weights[i] >= cap * add_up(weights.values())):
                shares[i] = cap
                pool_cents -= cap
                weights.pop(i)
    if not weights:
        return {"shares": shares, "unpaid_cents": pool_cents, "draws_used": 0}
    total = add_up(weights.values())
    fractions = {i: pool_cents * weight % total for i, weight in weights.items()}
    for i, weight in weights.items():
        shares[i] = pool_cents * weight // total
    spare = add_up(fractions.values()) // total
    first_to_miss = sorted(fractions.values(), reverse=True)[spare]
    winners = [i for i in fractions if fractions[i] > first_to_miss]
    line = [i for i in fractions if fractions[i] == first_to_miss]
    used = spare - len(winners)
    for turn in range(used):
        winners.append(line.pop(int(random["draws"][turn] * len(line))))
    for i in winners:
        shares[i] += 1
    return {"shares": shares, "unpaid_cents": 0, "draws_used": used}
