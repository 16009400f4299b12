from typing import TypedDict


class Tariff(TypedDict):
    grace_minutes: int
    first_hour_cents: int
    half_hour_cents: int
    day_cap_cents: int | None


def parking_fee(minutes: int, tariff: Tariff) -> int:
    if minutes < 0:
        raise ValueError("negative stay")
    if minutes <= tariff["grace_minutes"]:
        return 0
    cap = tariff["day_cap_cents"]
    fee = 0
    for start in range(0, minutes, 1440):
        halves = (min(minutes - start, 1440) + 29) // 30
        if start == 0:
            cost = tariff["first_hour_cents"] + max(0, halves - 2) * tariff["half_hour_cents"]
        else:
            cost = halves * tariff["half_hour_cents"]
        fee += cost if cap is None else min(cost, cap)
    return fee
