from typing import TypedDict


class Clock(TypedDict):
    unix_seconds: int
    utc_offset_minutes: int


class Rule(TypedDict):
    conditions: list[str]
    variant: str
    start_day: int
    percent: int
    daily_step: int


def bucket_of(flag_name: str, user_id: str) -> int:
    text = f"{flag_name}:{user_id}"
    number = 7
    for char in text:
        number = (number * 31 + ord(char)) % 1000003
    return number % 100


def ramp_percent(rule: Rule, clock: Clock) -> int:
    days = (clock["unix_seconds"] + clock["utc_offset_minutes"] * 60) // 86400 - rule["start_day"]
    if days < 0:
        return 0
    return max(0, min(100, rule["percent"] + days * rule["daily_step"]))
