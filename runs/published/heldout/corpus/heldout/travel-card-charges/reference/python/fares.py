from typing import TypedDict

from journeys import Journey


class Tariff(TypedDict):
    base_cents: int
    zone_cents: int
    penalty_cents: int
    daily_caps: list[int]


def journey_fare(journey: Journey, tariff: Tariff) -> int:
    if journey["zones"] is None:
        return tariff["penalty_cents"]
    lowest, highest = journey["zones"]
    peak = tariff["base_cents"] + tariff["zone_cents"] * (highest - lowest)
    day, minute = divmod(journey["minute"], 1440)
    if day % 7 < 5 and (420 <= minute < 570 or 960 <= minute < 1140):
        return peak
    return min(peak, -(-peak * 3 // 20) * 5)
