from typing import TypedDict


class Random(TypedDict):
    draws: list[float]


class Worker(TypedDict):
    minutes: int
    points: int
    cap_cents: int | None


class Payout(TypedDict):
    shares: list[int]
    unpaid_cents: int
    draws_used: int


def share_tips(pool_cents: int, staff: list[Worker], random: Random) -> Payout:
    if pool_cents < 0:
        raise ValueError("negative pool")
    shares = [0 for _ in staff]
    weights = {i: w["minutes"] * w["points"] for i, w in enumerate(staff) if w["minutes"] >= 30 and w["points"] > 0}
    # Dropping out only raises the others' shares, so it makes no difference that workers drop out one by one.
    for _ in staff:
        for i, worker in enumerate(staff):
            cap = worker["cap_cents"]
            if i in weights and cap is not None and pool_cents * weights[i] >= cap * sum(weights.values()):
                shares[i] = cap
                pool_cents -= cap
                weights.pop(i)
    if not weights:
        return {"shares": shares, "unpaid_cents": pool_cents, "draws_used": 0}
    total = sum(weights.values())
    fractions = {i: pool_cents * weight % total for i, weight in weights.items()}
    for i, weight in weights.items():
        shares[i] = pool_cents * weight // total
    spare = sum(fractions.values()) // total
    first_to_miss = sorted(fractions.values(), reverse=True)[spare]
    winners = [i for i in fractions if fractions[i] > first_to_miss]
    line = [i for i in fractions if fractions[i] == first_to_miss]
    used = spare - len(winners)
    for turn in range(used):
        # A missing draw is an error, which rejects the call.
        winners.append(line.pop(int(random["draws"][turn] * len(line))))
    for i in winners:
        shares[i] += 1
    return {"shares": shares, "unpaid_cents": 0, "draws_used": used}
