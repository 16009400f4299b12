from calendar import monthrange
from datetime import date
from typing import TypedDict

from rules import Rule, parse_rule
from weeks import date_text, day_number, week_start, weekday_of


class Edit(TypedDict):
    original: str
    moved_to: str | None


def month_length(year: int, month: int) -> int:
    return monthrange(year, month)[1]


def month_start(year: int, month: int) -> int:
    return (date(year, month, 1) - date(1970, 1, 1)).days


def period_days(frequency: str, day: int) -> list[int]:
    if frequency == "day":
        return [day]
    if frequency == "week":
        return [day_number(week_start(date_text(day))) + i for i in range(7)]
    year, month, _ = [int(part, 10) for part in date_text(day).split("-")]
    return [month_start(year, month) + i for i in range(month_length(year, month))]


def candidates(rule: Rule, days: list[int], usual: int) -> list[int]:
    if not rule["weekdays"] and not rule["month_days"]:
        return days[usual : usual + 1]
    if rule["month_days"]:
        days = [day for i, day in enumerate(days) if i + 1 in rule["month_days"] or i - len(days) in rule["month_days"]]
    days = [day for day in days if not rule["weekdays"] or weekday_of(day) in rule["weekdays"]]
    return [day for i, day in enumerate(days) if rule["pick"] in [None, i + 1, i - len(days)]]


def series_days(rule: Rule, first: int, horizon: int) -> list[int]:
    days = period_days(rule["frequency"], first)
    usual = days.index(first)
    found = []
    for period, _ in enumerate(range(days[0], horizon + 1)):
        if period % rule["interval"] == 0:
            found += [day for day in candidates(rule, days, usual) if day >= first]
        if horizon in days:
            return found[: rule["total"]]
        days = period_days(rule["frequency"], days[-1] + 1)
    return []


def meeting_days(first_day: str, rule: str, edits: list[Edit], view_first: str, view_last: str) -> list[str]:
    if view_last < view_first:
        raise ValueError("the view ends before it starts")
    moves = {edit["original"]: edit["moved_to"] for edit in edits}
    horizon = day_number(max([view_last, *list(moves)]))
    originals = [date_text(day) for day in series_days(parse_rule(rule), day_number(first_day), horizon)]
    moved = [moves.get(day, day) for day in originals]
    return sorted(day for day in moved if day is not None and view_first <= day <= view_last)
