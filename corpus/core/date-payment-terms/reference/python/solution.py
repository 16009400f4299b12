from calendar import monthrange
from datetime import date, timedelta
from typing import TypedDict


class PaymentDates(TypedDict):
    due_date: str
    discount_date: str | None
    discount_percent: int


def day_number(text: str) -> int:
    return (date.fromisoformat(text) - date(1970, 1, 1)).days


def date_text(day: int) -> str:
    return (date(1970, 1, 1) + timedelta(days=day)).isoformat()


def month_length(year: int, month: int) -> int:
    return monthrange(year, month)[1]


def weekday_of(day: int) -> int:
    return (day + 3) % 7 + 1


def number(word: str, lowest: int, highest: int) -> int:
    if not (word.isdigit() and lowest <= int(word, 10) <= highest):
        raise ValueError("bad number")
    return int(word, 10)


def term_day(invoice_date: str, mode: str | None, days: int) -> int:
    year, month, day = [int(part, 10) for part in invoice_date.split("-")]
    month_end = day_number(invoice_date) - day + month_length(year, month)
    following = month_length(year, month % 12 + 1)  # January is as long in any year.
    if mode == "PROX":
        return month_end + min(days, following)
    if mode == "EOM":
        return month_end + days + (following if day >= 26 else 0)
    return day_number(invoice_date) + days


def business_day(start: int, direction: int, holidays: list[str]) -> int:
    nearby = [start + direction * distance for distance in range(21)]
    return next(day for day in nearby if weekday_of(day) <= 5 and date_text(day) not in holidays)


def payment_dates(invoice_date: str, terms: str, holidays: list[str]) -> PaymentDates:
    words = terms.upper().split()
    mode = words.pop() if words and words[-1] in ["EOM", "PROX"] else None
    discount = words.pop(0) if len(words) == 3 else None
    if len(words) != 2 or words[0] != "NET":
        raise ValueError("expected NET and a number")
    lowest, highest = (1, 31) if mode == "PROX" else (0, 365)
    net_days = number(words[1], lowest, highest)
    issued = day_number(invoice_date)
    nominal = term_day(invoice_date, mode, net_days)
    due, earlier = business_day(nominal, 1, holidays), business_day(nominal, -1, holidays)
    if date_text(due).split("-")[1] != date_text(nominal).split("-")[1] and earlier >= issued:
        due = earlier
    if discount is not None:
        percent_word, days_word = discount.split("/")
        percent = number(percent_word, 1, 99)
        last = business_day(term_day(invoice_date, mode, number(days_word, lowest, net_days)), -1, holidays)
        if last >= issued:
            return {"due_date": date_text(due), "discount_date": date_text(last), "discount_percent": percent}
    return {"due_date": date_text(due), "discount_date": None, "discount_percent": 0}
