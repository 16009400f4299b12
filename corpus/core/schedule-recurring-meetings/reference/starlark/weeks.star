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


def week_start(day):
    number = day_number(day)
    return date_text(number - weekday_of(number) + 1)
