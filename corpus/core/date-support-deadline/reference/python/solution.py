from datetime import date, timedelta
from typing import TypedDict


class Shift(TypedDict):
    weekday: int
    opens: int
    closes: int


class Pause(TypedDict):
    starts: str
    ends: str | None


def day_number(text: str) -> int:
    return (date.fromisoformat(text) - date(1970, 1, 1)).days


def date_text(day: int) -> str:
    return (date(1970, 1, 1) + timedelta(days=day)).isoformat()


def weekday_of(day: int) -> int:
    return (day + 3) % 7 + 1


def minute_number(moment: str) -> int:
    day, time = moment.split(" ")
    hour, minute = time.split(":")
    return day_number(day) * 1440 + int(hour, 10) * 60 + int(minute, 10)


def moment_text(minute: int) -> str:
    return f"{date_text(minute // 1440)} {minute % 1440 // 60:02d}:{minute % 60:02d}"


def reply_deadline(
    opened: str, budget_minutes: int, shifts: list[Shift], holidays: list[str], pauses: list[Pause]
) -> str | None:
    if budget_minutes < 0 or any(pause["ends"] is not None and pause["ends"] < pause["starts"] for pause in pauses):
        raise ValueError("negative budget or pause")
    if budget_minutes == 0:
        return opened
    start = minute_number(opened)
    horizon = start + 86400
    paused = [(minute_number(p["starts"]), horizon if p["ends"] is None else minute_number(p["ends"])) for p in pauses]
    staffed = [
        (day * 1440 + shift["opens"], day * 1440 + shift["closes"] + (0 if shift["closes"] > shift["opens"] else 1440))
        for day in range(start // 1440 - 1, horizon // 1440 + 1)
        for shift in shifts
        if shift["weekday"] == weekday_of(day) and date_text(day) not in holidays
    ]
    for edge in sorted(min(edge, horizon) for span in staffed + paused for edge in span):
        if covers(staffed, start) and not covers(paused, start):
            if start + budget_minutes <= edge:
                return moment_text(start + budget_minutes)
            budget_minutes -= max(0, edge - start)
        start = max(start, edge)
    return None


def covers(spans: list[tuple[int, int]], minute: int) -> bool:
    return any(first <= minute < stop for first, stop in spans)
