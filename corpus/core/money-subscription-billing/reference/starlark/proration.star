def month_start(year, month):
    # Years are counted from March, so that a leap day comes last.
    years = year - 1 if month < 3 else year
    leap_days = years // 4 - years // 100 + years // 400
    return years * 365 + leap_days + (153 * ((month + 9) % 12) + 2) // 5 - 719468


def day_number(text):
    year, month, day = [int(part, 10) for part in text.split("-")]
    return month_start(year, month) + day - 1


def unused_cents(price_cents, starts, ends, day):
    if not (starts <= day and day < ends):
        fail("the day is outside the period")
    length = day_number(ends) - day_number(starts)
    return (2 * price_cents * (day_number(ends) - day_number(day)) + length) // (2 * length)
