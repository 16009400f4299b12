def bucket_of(flag_name, user_id):
    text = "%s:%s" % (flag_name, user_id)
    number = 7
    for char in text.elems():
        number = (number * 31 + ord(char)) % 1000003
    return number % 100

def ramp_percent(rule, clock):
    days = (clock["unix_seconds"] + clock["utc_offset_minutes"] * 60) // 86400 - rule["start_day"]
    if days < 0:
        return 0
    return max(0, min(100, rule["percent"] + days * rule["daily_step"]))
