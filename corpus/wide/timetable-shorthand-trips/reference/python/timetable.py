def read_time(text):
    if len(text) != 4 or not text.isdigit():
        raise ValueError("bad time")
    hours, minutes = int(text[:2]), int(text[2:])
    if hours > 23 or minutes > 59:
        raise ValueError("no such time")
    return hours * 60 + minutes


def expand_times(text):
    times = set()
    for entry in text.split():
        if "-" not in entry:
            times.add(read_time(entry))
            continue
        span, _, step = entry.partition("/")
        left, _, right = span.partition("-")
        start, stop = read_time(left), read_time(right)
        if not step.isdigit() or int(step) == 0 or stop < start:
            raise ValueError("bad series")
        times.update(range(start, stop + 1, int(step)))
    return sorted(times)
