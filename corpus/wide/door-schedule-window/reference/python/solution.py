def door_open(days, opens, closes, minute):
    length = closes - opens
    if length <= 0:
        length += 1440
    day, since = divmod(minute - opens, 1440)
    return since < length and (days >> (day % 7)) & 1 == 1
