from collections.abc import Iterator
from typing import NamedTuple

WEEKDAYS = ["MO", "TU", "WE", "TH", "FR", "SA", "SU"]


class Date(NamedTuple):
    year: int
    month: int
    day: int


class Weekday(NamedTuple):
    index: int
    ordinal: int | None


class Rule(NamedTuple):
    frequency: str
    interval: int
    week_start: int
    months: list[int]
    month_days: list[int]
    weekdays: list[Weekday]
    positions: list[int]


def parse_date(text: str) -> Date:
    return Date(int(text[:4]), int(text[4:6]), int(text[6:]))


def leap_years_through(year: int) -> int:
    return year // 4 - year // 100 + year // 400


def month_lengths(year: int) -> list[int]:
    february = 28 + leap_years_through(year) - leap_years_through(year - 1)
    return [31, february, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31]


def month_length(date: Date) -> int:
    return month_lengths(date.year)[date.month - 1]


def day_of_year(date: Date) -> int:
    return sum(month_lengths(date.year)[: date.month - 1]) + date.day


def day_number(date: Date) -> int:
    """Days since 1 January of the year 1, which was a Monday."""
    years = date.year - 1
    return 365 * years + leap_years_through(years) + day_of_year(date) - 1


def weekday_of(date: Date) -> int:
    return day_number(date) % 7


def days_from(year: int) -> Iterator[Date]:
    while True:
        for month, length in enumerate(month_lengths(year), 1):
            for day in range(1, length + 1):
                yield Date(year, month, day)
        year += 1


def items_of(parts: dict[str, str], name: str) -> list[str]:
    if name not in parts:
        return []
    return parts[name].split(",")


def parse_weekday(text: str) -> Weekday:
    index = WEEKDAYS.index(text[-2:])
    if text in WEEKDAYS:
        return Weekday(index, None)
    return Weekday(index, int(text[:-2]))


def parse_rule(parts: dict[str, str], start: Date) -> Rule:
    frequency = parts["FREQ"]
    months = [int(item) for item in items_of(parts, "BYMONTH")]
    month_days = [int(item) for item in items_of(parts, "BYMONTHDAY")]
    weekdays = [parse_weekday(item) for item in items_of(parts, "BYDAY")]
    positions = [int(item) for item in items_of(parts, "BYSETPOS")]
    if not month_days and not weekdays:
        if frequency == "WEEKLY":
            weekdays = [Weekday(weekday_of(start), None)]
        if frequency in ("MONTHLY", "YEARLY"):
            month_days = [start.day]
        if frequency == "YEARLY" and not months:
            months = [start.month]
    interval = int(parts.get("INTERVAL", "1"))
    week_start = WEEKDAYS.index(parts.get("WKST", "MO"))
    return Rule(frequency, interval, week_start, months, month_days, weekdays, positions)


def period_of(date: Date, rule: Rule) -> int:
    if rule.frequency == "DAILY":
        return day_number(date)
    if rule.frequency == "WEEKLY":
        return (day_number(date) - rule.week_start) // 7
    if rule.frequency == "MONTHLY":
        return 12 * date.year + date.month
    return date.year


def is_listed(place: int, size: int, listed: list[int]) -> bool:
    """Whether the place, counted from 1 at the front or from -1 at the back, is in the list."""
    return place in listed or place - size - 1 in listed


def fits_weekday(date: Date, weekday: Weekday, rule: Rule) -> bool:
    if weekday_of(date) != weekday.index:
        return False
    if weekday.ordinal is None:
        return True
    if rule.frequency == "MONTHLY" or rule.months:
        place = date.day
        size = month_length(date)
    else:
        place = day_of_year(date)
        size = sum(month_lengths(date.year))
    earlier = (place - 1) // 7
    later = (size - place) // 7
    return weekday.ordinal in (earlier + 1, -later - 1)


def passes(date: Date, rule: Rule) -> bool:
    if rule.months and date.month not in rule.months:
        return False
    if rule.month_days and not is_listed(date.day, month_length(date), rule.month_days):
        return False
    return not rule.weekdays or any(fits_weekday(date, weekday, rule) for weekday in rule.weekdays)


def period_sets(rule: Rule, start: Date, end: Date) -> list[list[Date]]:
    """The set of each period in use. A week that reaches back into the year before the start is cut short."""
    first = period_of(start, rule)
    final = period_of(end, rule)
    sets: dict[int, list[Date]] = {}
    for date in days_from(start.year):
        period = period_of(date, rule)
        if period > final:
            break
        if (period - first) % rule.interval == 0 and passes(date, rule):
            sets.setdefault(period, []).append(date)
    return list(sets.values())


def expand_rule(start: str, rule: str, last: str, limit: int) -> list[str]:
    parts = dict(part.split("=") for part in rule.split(";"))
    first = parse_date(start)
    end = parse_date(min(last, parts.get("UNTIL", last)))
    parsed = parse_rule(parts, first)
    occurrences = []
    for dates in period_sets(parsed, first, end):
        for place, date in enumerate(dates, 1):
            if parsed.positions and not is_listed(place, len(dates), parsed.positions):
                continue
            if first <= date <= end:
                occurrences.append(f"{date.year}{date.month:02}{date.day:02}")
    count = int(parts.get("COUNT", limit))
    return occurrences[: min(count, limit)]
