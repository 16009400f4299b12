from months import month_length


def day_in_month(day, length):
    if day < 0:
        return max(1, length + 1 + day)
    return min(day, length)


def payment_dates(year, month, day, every, count, skip_months):
    month_length(year, month)
    if day == 0 or abs(day) > 31 or every < 1:
        raise ValueError("bad order")
    dates = []
    for _ in range(count):
        if month not in skip_months:
            actual = day_in_month(day, month_length(year, month))
            dates.append(f"{actual:02d}.{month:02d}.{year}")
        month += every
        while month > 12:
            month -= 12
            year += 1
    return dates
