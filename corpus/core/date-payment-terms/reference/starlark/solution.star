def month_length(year, month):
    if month == 2:
        return 29 if year % 4 == 0 and (year % 100 != 0 or year % 400 == 0) else 28
    return 30 if month in [4, 6, 9, 11] else 31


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


def number(word, lowest, highest):
    if not (word.isdigit() and (lowest <= int(word, 10) and int(word, 10) <= highest)):
        fail("bad number")
    return int(word, 10)


def term_day(invoice_date, mode, days):
    year, month, day = [int(part, 10) for part in invoice_date.split("-")]
    month_end = day_number(invoice_date) - day + month_length(year, month)
    following = month_length(year, month % 12 + 1)
    if mode == "PROX":
        return month_end + min(days, following)
    if mode == "EOM":
        return month_end + days + (following if day >= 26 else 0)
    return day_number(invoice_date) + days


def business_day(start, direction, holidays):
    nearby = [start + direction * distance for distance in range(21)]
    return [day for day in nearby if weekday_of(day) <= 5 and date_text(day) not in holidays][0]


def payment_dates(invoice_date, terms, holidays):
    words = terms.upper().split()
    mode = words.pop() if words and words[-1] in ["EOM", "PROX"] else None
    discount = words.pop(0) if len(words) == 3 else None
    if len(words) != 2 or words[0] != "NET":
        fail("expected NET and a number")
    lowest, highest = (1, 31) if mode == "PROX" else (0, 365)
    net_days = number(words[1], lowest, highest)
    issued = day_number(invoice_date)
    nominal = term_day(invoice_date, mode, net_days)
    due, earlier = (business_day(nominal, 1, holidays), business_day(nominal, -1, holidays))
    if date_text(due).split("-")[1] != date_text(nominal).split("-")[1] and earlier >= issued:
        due = earlier
    if discount != None:
        percent_word, days_word = discount.split("/")
        percent = number(percent_word, 1, 99)
        last = business_day(term_day(invoice_date, mode, number(days_word, lowest, net_days)), -1, holidays)
        if last >= issued:
            return {"due_date": date_text(due), "discount_date": date_text(last), "discount_percent": percent}
    return {"due_date": date_text(due), "discount_date": None, "discount_percent": 0}
