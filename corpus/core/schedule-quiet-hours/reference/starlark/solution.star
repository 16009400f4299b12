def send_time(clock, delay_seconds, quiet_start, quiet_end):
    if delay_seconds < 0 or not all([0 <= minute and minute <= 1439 for minute in [quiet_start, quiet_end]]):
        fail("out of range")
    ready = clock["unix_seconds"] + delay_seconds
    elapsed = (ready + (clock["utc_offset_minutes"] - quiet_start) * 60) % 86400
    length = (quiet_end - quiet_start) % 1440 * 60
    return ready + max(0, length - elapsed)
