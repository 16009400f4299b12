def running_totals(readings, turn, daily_limit):
    """Returns the running total by the day of each kept reading, in order."""
    official = {each["day"]: each["dial"] for each in readings if each["official"]}
    if not official:
        fail("no official reading")
    dials = {each["day"]: each["dial"] for each in readings}
    dials.update(official)
    kept = min(official.keys())
    totals = {kept: 0}
    for day in sorted([day for day in dials if day > kept]):
        advance = (dials[day] - dials[kept]) % turn
        limit = daily_limit * (day - kept)
        later = [each for each in official if each > kept]
        if later:
            limit = min(limit, (dials[min(later)] - dials[kept]) % turn)
        if day in official or advance <= limit:
            totals[day] = totals[kept] + advance
            kept = day
    return totals

def total_on(day, totals):
    days = totals.keys()
    before = [each for each in days if each <= day][-1]
    later = [each for each in days if each > day]
    bases = [each for each in days if each <= before - 28]
    if later:
        other = later[0]
    else:
        other = bases[-1] if bases else days[0]
    if other == before:
        return totals[before]
    return totals[before] + (totals[other] - totals[before]) * (day - before) // (other - before)

def period_usage(readings, digits, daily_limit, boundaries):
    turn = int("1" + "0" * digits)
    if any([each["dial"] < 0 or each["dial"] >= turn for each in readings]):
        fail("dial out of range")
    totals = running_totals(readings, turn, daily_limit)
    periods = zip(boundaries, boundaries[1:])
    if any([stop <= start for start, stop in periods]) or (boundaries and boundaries[0] < min(totals.keys())):
        fail("bad boundaries")
    return [
        (total_on(stop, totals) - total_on(start, totals), start not in totals or stop not in totals)
        for start, stop in periods
    ]
