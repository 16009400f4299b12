from datetime import date, timedelta


def day_number(text: str) -> int:
    return (date.fromisoformat(text) - date(1970, 1, 1)).days


def date_text(day: int) -> str:
    return (date(1970, 1, 1) + timedelta(days=day)).isoformat()


def weekday_of(day: int) -> int:
    return (day + 3) % 7 + 1


def leave_minutes(first_day: str, last_day: str, week_hours: list[int], holidays: list[str]) -> int:
    if last_day < first_day:
        raise ValueError("the span ends before it starts")
    days = range(day_number(first_day), day_number(last_day) + 1)
    return 60 * sum(week_hours[weekday_of(day) - 1] for day in days if date_text(day) not in holidays)
