def month_length(year, month):
    if month == 2:
        return 29 if year % 4 == 0 and (year % 100 != 0 or year % 400 == 0) else 28
    return 30 if month in [4, 6, 9, 11] else 31


def two_digits(number):
    return ("0" + str(number))[-2:]


def renewal_day(anchor, months):
    if months < 0:
        fail("negative months")
    year, month, day = [int(part, 10) for part in anchor.split("-")]
    elapsed = month - 1 + months
    year, month = (year + elapsed // 12, elapsed % 12 + 1)
    return "{}-{}-{}".format(year, two_digits(month), two_digits(min(day, month_length(year, month))))
