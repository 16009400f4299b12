from datetime import date
from typing import TypedDict


class Clock(TypedDict):
    unix_seconds: int
    utc_offset_minutes: int


def month_start(year: int, month: int) -> int:
    return (date(year, month, 1) - date(1970, 1, 1)).days


def card_status(expiry: str, warn_days: int, clock: Clock) -> str:
    parts = expiry.split("/")
    if [len(part) for part in parts] != [2, 2] or not all(part.isdigit() for part in parts):
        raise ValueError("expected MM/YY")
    month, year = int(parts[0], 10), 2000 + int(parts[1], 10)
    if not 1 <= month <= 12:
        raise ValueError("no such month")
    today = (clock["unix_seconds"] + clock["utc_offset_minutes"] * 60) // 86400
    days_left = month_start(year + month // 12, month % 12 + 1) - 1 - today
    if days_left < 0:
        return "expired"
    return "expiring" if days_left <= warn_days else "valid"
