from typing import TypedDict


class Clock(TypedDict):
    unix_seconds: int
    utc_offset_minutes: int


def send_time(clock: Clock, delay_seconds: int, quiet_start: int, quiet_end: int) -> int:
    if delay_seconds < 0 or not all(0 <= minute <= 1439 for minute in [quiet_start, quiet_end]):
        raise ValueError("out of range")
    ready = clock["unix_seconds"] + delay_seconds
    elapsed = (ready + (clock["utc_offset_minutes"] - quiet_start) * 60) % 86400
    length = (quiet_end - quiet_start) % 1440 * 60
    return ready + max(0, length - elapsed)
