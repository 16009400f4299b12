load("workdays.star", "date_text", "month_start")


def month_length(year, month):
    if month == 2:
        return 29 if year % 4 == 0 and (year % 100 != 0 or year % 400 == 0) else 28
    return 30 if month in [4, 6, 9, 11] else 31


def month_accrual(employee, year, month, unpaid_days):
    days = [date_text(month_start(year, month) + i) for i in range(month_length(year, month))]
    hired_year, _, anniversary = employee["hired"].partition("-")
    service = year - int(hired_year) - (1 if days[-1] < "{}-{}".format(year, anniversary) else 0)
    allowance = employee["yearly_hours"] + min(40, service // 2 * 8)
    counted = len([day for day in days if day >= employee["hired"] and day not in unpaid_days])
    return (allowance * 5 * counted + len(days) - 1) // len(days)
