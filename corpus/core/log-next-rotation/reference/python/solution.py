from typing import TypedDict

PERIOD_MINUTES = {"hourly": 60, "daily": 1440, "weekly": 10080}
FIRST_MONDAY = 4 * 1440


class Clock(TypedDict):
    unix_seconds: int
    utc_offset_minutes: int


def next_rotation(clock: Clock, schedule: str, minute: int) -> int:
    if schedule not in PERIOD_MINUTES or not 0 <= minute < PERIOD_MINUTES[schedule]:
        raise ValueError("bad schedule")
    period = PERIOD_MINUTES[schedule] * 60
    anchor = (FIRST_MONDAY + minute - clock["utc_offset_minutes"]) * 60
    return anchor + ((clock["unix_seconds"] - anchor) // period + 1) * period
