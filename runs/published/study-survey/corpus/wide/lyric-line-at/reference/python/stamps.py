def stamp_ms(stamp):
    if len(stamp) != 8 or stamp[2] != ":" or stamp[5] != ".":
        return None
    minutes = stamp[:2]
    seconds = stamp[3:5]
    hundredths = stamp[6:]
    if not (minutes + seconds + hundredths).isdigit() or int(seconds) >= 60:
        return None
    return int(minutes) * 60000 + int(seconds) * 1000 + int(hundredths) * 10
