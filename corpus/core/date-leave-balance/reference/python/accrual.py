from calendar import monthrange
from datetime import date
from typing import TypedDict

from workdays import date_text


class Employee(TypedDict):
    hired: str
    week_hours: list[int]
    yearly_hours: int
    carry_hours: int


def month_length(year: int, month: int) -> int:
    return monthrange(year, month)[1]


def month_start(year: int, month: int) -> int:
    return (date(year, month, 1) - date(1970, 1, 1)).days


def month_accrual(employee: Employee, year: int, month: int, unpaid_days: list[str]) -> int:
    days = [date_text(month_start(year, month) + i) for i in range(month_length(year, month))]
    hired_year, _, anniversary = employee["hired"].partition("-")
    service = year - int(hired_year) - (1 if days[-1] < f"{year}-{anniversary}" else 0)
    allowance = employee["yearly_hours"] + min(40, service // 2 * 8)
    counted = len([day for day in days if day >= employee["hired"] and day not in unpaid_days])
    return (allowance * 5 * counted + len(days) - 1) // len(days)
