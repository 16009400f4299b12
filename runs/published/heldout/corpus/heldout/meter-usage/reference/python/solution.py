from itertools import pairwise
from typing import TypedDict


class Reading(TypedDict):
    day: int
    dial: int
    official: bool


def running_totals(readings: list[Reading], turn: int, daily_limit: int) -> dict[int, int]:
    official = {each["day"]: each["dial"] for each in readings if each["official"]}
    if not official:
        raise ValueError("no official reading")
    dials = {each["day"]: each["dial"] for each in readings} | official
    kept = min(official)
    totals = {kept: 0}
    for day in sorted(day for day in dials if day > kept):
        advance = (dials[day] - dials[kept]) % turn
        limits = [daily_limit * (day - kept)]
        if later := [each for each in official if each > kept]:
            limits.append((dials[min(later)] - dials[kept]) % turn)
        if day in official or advance <= min(limits):
            totals[day] = totals[kept] + advance
            kept = day
    return totals


def total_on(day: int, totals: dict[int, int]) -> int:
    before = max(each for each in totals if each <= day)
    base = max((each for each in totals if each <= before - 28), default=min(totals))
    other = min((each for each in totals if each > before), default=base)
    if other == before:
        return totals[before]
    return totals[before] + (totals[other] - totals[before]) * (day - before) // (other - before)


def period_usage(
    readings: list[Reading], digits: int, daily_limit: int, boundaries: list[int]
) -> list[tuple[int, bool]]:
    turn = 10**digits
    if not all(0 <= each["dial"] < turn for each in readings):
        raise ValueError("dial out of range")
    totals = running_totals(readings, turn, daily_limit)
    if boundaries != sorted(set(boundaries)) or any(day < min(totals) for day in boundaries):
        raise ValueError("bad boundaries")
    return [
        (total_on(stop, totals) - total_on(start, totals), start not in totals or stop not in totals)
        for start, stop in pairwise(boundaries)
    ]
