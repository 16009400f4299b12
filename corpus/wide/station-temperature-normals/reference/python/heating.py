from gaps import fill_gaps


def degree_days(readings, per_day, threshold):
    filled = fill_gaps(readings, 2)
    result = []
    for day in range(len(filled) // per_day):
        part = filled[day * per_day : (day + 1) * per_day]
        below = [max(0.0, threshold - value) for value in part if value is not None]
        if len(below) * 2 < per_day:
            result.append(None)
        else:
            result.append(sum(below) / len(below))
    return result
