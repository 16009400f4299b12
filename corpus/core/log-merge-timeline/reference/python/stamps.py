from typing import TypedDict


class Clock(TypedDict):
    unix_seconds: int
    utc_offset_minutes: int


def has_shape(text: str, shape: str) -> bool:
    return "".join("0" if char.isdigit() else char for char in text) == shape


def seconds_of_day(text: str) -> int | None:
    if not has_shape(text, "00:00:00"):
        return None
    hours, minutes, seconds = [int(part) for part in text.split(":")]
    if hours > 23 or max(minutes, seconds) > 59:
        return None
    return hours * 3600 + minutes * 60 + seconds


def month_lengths(year: int) -> list[int]:
    leap = year % 4 == 0 and (year % 100 != 0 or year % 400 == 0)
    return [31, 29 if leap else 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31]


def day_number(text: str) -> int | None:
    if not has_shape(text, "0000-00-00"):
        return None
    year, month, day = [int(part) for part in text.split("-")]
    lengths = month_lengths(year)
    if year < 1971 or not 1 <= month <= 12 or not 1 <= day <= lengths[month - 1]:
        return None
    days = day - 1
    for length in lengths[: month - 1]:
        days += length
    for earlier in range(1970, year):
        days += 337 + month_lengths(earlier)[1]
    return days


def zone_seconds(text: str, clock: Clock) -> int | None:
    if not text:
        return clock["utc_offset_minutes"] * 60
    if text == "Z":
        return 0
    size = seconds_of_day(text[1:] + ":00")
    if size is None:
        return None
    return {"+": size, "-": -size}.get(text[0])


def parse_stamp(word: str, clock: Clock) -> int | None:
    seconds = seconds_of_day(word)
    if seconds is not None:
        latest = clock["unix_seconds"] + 60
        return latest - (latest + clock["utc_offset_minutes"] * 60 - seconds) % 86400
    date, _, rest = word.partition("T")
    days, seconds, zone = day_number(date), seconds_of_day(rest[:8]), zone_seconds(rest[8:], clock)
    if days is None or seconds is None or zone is None:
        return None
    return days * 86400 + seconds - zone
