def month_start(year, month):
    # Years are counted from March, so that a leap day comes last.
    years = year - 1 if month < 3 else year
    leap_days = years // 4 - years // 100 + years // 400
    return years * 365 + leap_days + (153 * ((month + 9) % 12) + 2) // 5 - 719468


def card_status(expiry, warn_days, clock):
    parts = expiry.split("/")
    if [len(part) for part in parts] != [2, 2] or not all([part.isdigit() for part in parts]):
        fail("expected MM/YY")
    month, year = (int(parts[0], 10), 2000 + int(parts[1], 10))
    if not (1 <= month and month <= 12):
        fail("no such month")
    today = (clock["unix_seconds"] + clock["utc_offset_minutes"] * 60) // 86400
    days_left = month_start(year + month // 12, month % 12 + 1) - 1 - today
    if days_left < 0:
        return "expired"
    return "expiring" if days_left <= warn_days else "valid"
