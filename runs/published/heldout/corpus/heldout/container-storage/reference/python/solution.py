from itertools import groupby
from typing import TypedDict


class Stay(TypedDict):
    arrival_day: int
    pickup_day: int
    free_days: int
    closures: list[int]
    holds: list[tuple[int, int]]


class Bill(TypedDict):
    last_free_day: int
    lines: list[tuple[int, int]]
    total_cents: int


def next_working_day(day: int, closures: list[int]) -> int:
    day += 1
    while day % 7 > 4 or day in closures:
        day += 1
    return day


def storage_bill(stay: Stay, tariff: list[tuple[int, int]]) -> Bill:
    pickup, closures = stay["pickup_day"], stay["closures"]
    if pickup < stay["arrival_day"] or not tariff or any(last < first for first, last in stay["holds"]):
        raise ValueError("bad stay or tariff")
    held = {day for first, last in stay["holds"] for day in range(first, last + 1)}
    last_free = stay["arrival_day"]
    for _ in range(stay["free_days"]):
        last_free = next_working_day(last_free, [*closures, *held])
    first_overdue = pickup if pickup == next_working_day(last_free, closures) else last_free + 1
    rates = [rate for length, rate in tariff for _ in range(length)]
    steps = iter(rates)
    charged = []
    for day in range(first_overdue, pickup + 1):
        rate = rates[0] if day in held else next(steps, rates[-1])
        if day not in closures:
            charged.append(rate)
    lines = [(len(list(days)), rate) for rate, days in groupby(charged)]
    return {"last_free_day": last_free, "lines": lines, "total_cents": sum(charged)}
