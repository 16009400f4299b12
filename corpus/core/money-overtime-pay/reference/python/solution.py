import itertools
from typing import TypedDict


class Shift(TypedDict):
    starts: int
    minutes: int
    hourly_cents: int


class Payslip(TypedDict):
    regular_minutes: int
    overtime_minutes: int
    double_minutes: int
    pay_cents: int


def worked_spans(shift: Shift) -> list[tuple[int, int]]:
    start, stop = shift["starts"], shift["starts"] + shift["minutes"]
    return [(start, start + 240), (start + 270, stop)] if shift["minutes"] > 360 else [(start, stop)]


def day_pieces(shifts: list[Shift], day: int) -> list[tuple[int, int]]:
    pieces = []
    for shift in shifts:
        for start, stop in worked_spans(shift):
            minutes = min(stop, (day + 1) * 1440) - max(start, day * 1440)
            if minutes > 0:
                pieces.append((minutes, shift["hourly_cents"]))
    return pieces


def weekly_pay(shifts: list[Shift]) -> Payslip:
    ordered = sorted(shifts, key=lambda shift: shift["starts"])
    if not all(1 <= shift["minutes"] <= 1440 for shift in ordered):
        raise ValueError("bad shift length")
    if any(a["starts"] + a["minutes"] > b["starts"] for a, b in itertools.pairwise(ordered)):
        raise ValueError("shifts overlap")
    days = [day_pieces(ordered, day) for day in range(7)]
    slip: Payslip = {"regular_minutes": 0, "overtime_minutes": 0, "double_minutes": 0, "pay_cents": 0}
    exact_pay = 0
    for day, pieces in enumerate(days):
        regular_limit, double_from = (0, 480) if day == 6 and all(days) else (480, 720)
        worked = 0
        for minutes, rate in pieces:
            regular = max(0, min(minutes, regular_limit - worked, 2400 - slip["regular_minutes"]))
            worked += minutes
            double = max(0, min(minutes, worked - double_from))
            overtime = minutes - regular - double
            slip["regular_minutes"] += regular
            slip["overtime_minutes"] += overtime
            slip["double_minutes"] += double
            exact_pay += rate * (2 * regular + 3 * overtime + 4 * double)
    slip["pay_cents"] = (exact_pay + 60) // 120
    return slip
