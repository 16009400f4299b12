def format_minutes(minutes):
    if minutes < 0:
        fail("minutes must not be negative")
    rest = minutes % 60
    return "%d:%d%d" % (minutes // 60, rest // 10, rest % 10)
