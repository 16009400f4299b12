from timing import finish_times


def timeline(steps, scale):
    finishes = finish_times(steps)
    starts = sorted((finishes[step["name"]] - step["seconds"], step["name"]) for step in steps)
    rows = []
    for start, name in starts:
        length = (finishes[name] + scale - 1) // scale
        rows.append(("." * (start // scale)).ljust(length, "#") + " " + name)
    return rows
