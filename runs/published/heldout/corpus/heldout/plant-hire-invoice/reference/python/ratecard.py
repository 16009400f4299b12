from typing import TypedDict


class Rates(TypedDict):
    day_cents: int
    week_cents: int
    month_cents: int


def best_price(days: int, rates: Rates) -> int:
    if days < 0:
        raise ValueError("negative days")
    blocks = [(1, rates["day_cents"]), (5, rates["week_cents"]), (20, rates["month_cents"])]
    best: dict[int, int] = {}
    for covered in range(1, days + 1):
        best[covered] = min(best.get(covered - length, 0) + cents for length, cents in blocks)
    return best.get(days, 0)
