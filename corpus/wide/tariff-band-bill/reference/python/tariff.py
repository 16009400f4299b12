def covers(band, clock):
    if band["first"] < band["stop"]:
        return band["first"] <= clock < band["stop"]
    return clock >= band["first"] or clock < band["stop"]


def price_at(bands, hour):
    for band in reversed(bands):
        if covers(band, hour % 24):
            return band["price"]
    return None
