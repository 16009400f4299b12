def fill_gaps(readings, longest):
    filled = list(readings)
    previous = None
    for i, value in enumerate(readings):
        if value is None:
            continue
        if previous is not None and i - previous - 1 <= longest:
            step = (value - readings[previous]) / (i - previous)
            for j in range(previous + 1, i):
                filled[j] = readings[previous] + step * (j - previous)
        previous = i
    return filled
