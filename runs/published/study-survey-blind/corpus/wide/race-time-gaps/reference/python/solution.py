def clock(tenths):
    return f"{tenths // 600}:{tenths // 10 % 60:02d}.{tenths % 10}"


def result_lines(times):
    if not times:
        return []
    width = max(len(name) for name, _ in times) + 2
    finishers = sorted((entry for entry in times if entry[1] is not None), key=lambda entry: entry[1])
    lines = []
    for at, (name, time) in enumerate(finishers):
        if at == 0:
            result = clock(time)
        elif time == finishers[at - 1][1]:
            result = "s.t."
        else:
            result = "+" + clock(time - finishers[0][1])
        lines.append(name.ljust(width, ".") + result)
    return lines + [name.ljust(width, ".") + "DNF" for name, time in times if time is None]
