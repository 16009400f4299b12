load("rules.star", "parse_rule")
load("weeks.star", "date_text", "day_number", "month_start", "week_start", "weekday_of")


def month_length(year, month):
    if month == 2:
        return 29 if year % 4 == 0 and (year % 100 != 0 or year % 400 == 0) else 28
    return 30 if month in [4, 6, 9, 11] else 31


def period_days(frequency, day):
    if frequency == "day":
        return [day]
    if frequency == "week":
        return [day_number(week_start(date_text(day))) + i for i in range(7)]
    year, month, _ = [int(part, 10) for part in date_text(day).split("-")]
    return [month_start(year, month) + i for i in range(month_length(year, month))]


def candidates(rule, days, usual):
    if not rule["weekdays"] and (not rule["month_days"]):
        return days[usual : usual + 1]
    if rule["month_days"]:
        days = [day for i, day in enumerate(days) if i + 1 in rule["month_days"] or i - len(days) in rule["month_days"]]
    days = [day for day in days if not rule["weekdays"] or weekday_of(day) in rule["weekdays"]]
    return [day for i, day in enumerate(days) if rule["pick"] in [None, i + 1, i - len(days)]]


def series_days(rule, first, horizon):
    days = period_days(rule["frequency"], first)
    usual = days.index(first)
    found = []
    for period, _ in enumerate(range(days[0], horizon + 1)):
        if period % rule["interval"] == 0:
            found += [day for day in candidates(rule, days, usual) if day >= first]
        if horizon in days:
            return found[: rule["total"]]
        days = period_days(rule["frequency"], days[-1] + 1)
    return []


def meeting_days(first_day, rule, edits, view_first, view_last):
    if view_last < view_first:
        fail("the view ends before it starts")
    moves = {edit["original"]: edit["moved_to"] for edit in edits}
    horizon = day_number(max([view_last] + list(moves)))
    originals = [date_text(day) for day in series_days(parse_rule(rule), day_number(first_day), horizon)]
    moved = [moves.get(day, day) for day in originals]
    return sorted([day for day in moved if day != None and (view_first <= day and day <= view_last)])
