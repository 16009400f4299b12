PERIOD_MINUTES = {"hourly": 60, "daily": 1440, "weekly": 10080}
FIRST_MONDAY = 4 * 1440

def next_rotation(clock, schedule, minute):
    if schedule not in PERIOD_MINUTES or not (0 <= minute and minute < PERIOD_MINUTES[schedule]):
        fail("bad schedule")
    period = PERIOD_MINUTES[schedule] * 60
    anchor = (FIRST_MONDAY + minute - clock["utc_offset_minutes"]) * 60
    return anchor + ((clock["unix_seconds"] - anchor) // period + 1) * period
