def shift_days(mask, minutes):
    shift = minutes // 1440 % 7
    days = mask & 127
    rotated = (days << shift) | (days >> (7 - shift))
    return (rotated & 127) | (mask & 128)
