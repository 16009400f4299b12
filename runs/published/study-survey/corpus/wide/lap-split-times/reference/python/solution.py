def lap_splits(passings):
    laps = []
    previous = 0
    fastest = 0
    for at, reading in enumerate(passings):
        laps.append(reading - previous)
        previous = reading
        if laps[at] <= laps[fastest]:
            fastest = at
    if not laps or min(laps) <= 0:
        raise ValueError("bad readings")
    return laps, fastest + 1
