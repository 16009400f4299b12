def month_start(year, month):
    # Years are counted from March, so that a leap day comes last.
    years = year - 1 if month < 3 else year
    leap_days = years // 4 - years // 100 + years // 400
    return years * 365 + leap_days + (153 * ((month + 9) % 12) + 2) // 5 - 719468


def day_number(text):
    year, month, day = [int(part, 10) for part in text.split("-")]
    return month_start(year, month) + day - 1


def date_text(day):
    year = 1970 + day // 365
    if month_start(year, 1) > day:
        year -= 1
    month = max([m for m in range(1, 13) if month_start(year, m) <= day])
    return "{}-{}-{}".format(year, two_digits(month), two_digits(day - month_start(year, month) + 1))


def weekday_of(day):
    return (day + 3) % 7 + 1


def two_digits(number):
    return ("0" + str(number))[-2:]


def minute_number(moment):
    day, time = moment.split(" ")
    hour, minute = time.split(":")
    return day_number(day) * 1440 + int(hour, 10) * 60 + int(minute, 10)


def moment_text(minute):
    return "{} {}:{}".format(date_text(minute // 1440), two_digits(minute % 1440 // 60), two_digits(minute % 60))


def reply_deadline(opened, budget_minutes, shifts, holidays, pauses):
    if budget_minutes < 0 or any([pause["ends"] != None and pause["ends"] < pause["starts"] for pause in pauses]):
        fail("negative budget or pause")
    if budget_minutes == 0:
        return opened
    start = minute_number(opened)
    horizon = start + 86400
    paused = [(minute_number(p["starts"]), horizon if p["ends"] == None else minute_number(p["ends"])) for p in pauses]
    staffed = [
        (day * 1440 + shift["opens"], day * 1440 + shift["closes"] + (0 if shift["closes"] > shift["opens"] else 1440))
        for day in range(start // 1440 - 1, horizon // 1440 + 1)
        for shift in shifts
        if shift["weekday"] == weekday_of(day) and date_text(day) not in holidays
    ]
    for edge in sorted([min(edge, horizon) for span in staffed + paused for edge in span]):
        if covers(staffed, start) and (not covers(paused, start)):
            if start + budget_minutes <= edge:
                return moment_text(start + budget_minutes)
            budget_minutes -= max(0, edge - start)
        start = max(start, edge)
    return None


def covers(spans, minute):
    return any([first <= minute and minute < stop for first, stop in spans])
