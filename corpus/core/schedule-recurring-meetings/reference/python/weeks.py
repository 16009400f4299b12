from datetime import date, timedelta


def day_number(text: str) -> int:
    return (date.fromisoformat(text) - date(1970, 1, 1)).days


def date_text(day: int) -> str:
    return (date(1970, 1, 1) + timedelta(days=day)).isoformat()


def weekday_of(day: int) -> int:
    return (day + 3) % 7 + 1


def week_start(day: str) -> str:
    number = day_number(day)
    return date_text(number - weekday_of(number) + 1)
