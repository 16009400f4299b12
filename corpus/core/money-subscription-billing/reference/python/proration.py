from datetime import date


def day_number(text: str) -> int:
    return (date.fromisoformat(text) - date(1970, 1, 1)).days


def unused_cents(price_cents: int, starts: str, ends: str, day: str) -> int:
    if not starts <= day < ends:
        raise ValueError("the day is outside the period")
    length = day_number(ends) - day_number(starts)
    return (2 * price_cents * (day_number(ends) - day_number(day)) + length) // (2 * length)
