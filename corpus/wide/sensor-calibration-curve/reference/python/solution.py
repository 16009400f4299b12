def convert(table, reading):
    if not table[0]["raw"] - 10 <= reading <= table[-1]["raw"] + 10:
        return None
    upper = 1
    while upper < len(table) - 1 and table[upper]["raw"] < reading:
        upper += 1
    low, high = table[upper - 1], table[upper]
    slope = (high["actual"] - low["actual"]) / (high["raw"] - low["raw"])
    return low["actual"] + slope * (reading - low["raw"])


def calibrate(points, readings):
    if len(points) < 2 or len({point["raw"] for point in points}) != len(points):
        raise ValueError("unusable calibration")
    table = sorted(points, key=lambda point: point["raw"])
    return [convert(table, reading) for reading in readings]
