from typing import TypedDict

from accrual import Employee, month_accrual, month_length
from workdays import date_text, day_number, leave_minutes


class LeaveRequest(TypedDict):
    first_day: str
    last_day: str
    paid: bool


class Statement(TypedDict):
    decisions: list[str]
    balance_minutes: int
    carried_minutes: int
    lost_minutes: int


class Account(TypedDict):
    current: int
    carried: int
    lost: int
    away: list[str]
    unpaid: list[str]


def decide(account: Account, request: LeaveRequest, week_hours: list[int], holidays: list[str]) -> str:
    first, last = request["first_day"], request["last_day"]
    days = [date_text(day) for day in range(day_number(first), day_number(last) + 1)]
    if any(day in account["away"] for day in days):
        return "overlap"
    cost = leave_minutes(first, last, week_hours, holidays)
    if cost == 0:
        return "empty"
    if request["paid"]:
        early = sum(leave_minutes(day, day, week_hours, holidays) for day in days if day <= first[:4] + "-03-31")
        from_carried = min(account["carried"], early)
        if account["current"] + from_carried - cost < -960:
            return "short"
        account["carried"] -= from_carried
        account["current"] -= cost - from_carried
    else:
        account["unpaid"].extend(days)
    account["away"].extend(days)
    return "approved"


def close_month(account: Account, employee: Employee, year: int, month: int) -> None:
    account["current"] += month_accrual(employee, year, month, account["unpaid"])
    if month == 3:
        account["lost"] += account["carried"]
        account["carried"] = 0
    if month == 12:
        surplus = max(0, account["current"])
        account["carried"] = min(surplus, employee["carry_hours"] * 60)
        account["lost"] += surplus - account["carried"]
        account["current"] -= surplus


def leave_statement(employee: Employee, requests: list[LeaveRequest], holidays: list[str], through: str) -> Statement:
    hired = employee["hired"]
    if through < hired or not all(hired <= request["first_day"] <= request["last_day"] for request in requests):
        raise ValueError("dates out of order")
    account: Account = {"current": 0, "carried": 0, "lost": 0, "away": [], "unpaid": []}
    decisions = ["pending" for _ in requests]
    for number in range(day_number(hired), day_number(through) + 1):
        today = date_text(number)
        for i, request in enumerate(requests):
            if request["first_day"] == today:
                decisions[i] = decide(account, request, employee["week_hours"], holidays)
        year, month, day = [int(part, 10) for part in today.split("-")]
        if day == month_length(year, month):
            close_month(account, employee, year, month)
    return {
        "decisions": decisions,
        "balance_minutes": account["current"] + account["carried"],
        "carried_minutes": account["carried"],
        "lost_minutes": account["lost"],
    }
