def longest_absence(register):
    best = (-1, 0)
    days = []
    for at, mark in enumerate(register):
        if mark == "P":
            days = []
        elif mark == "A":
            days.append(at)
            if len(days) > best[1]:
                best = (days[0], len(days))
    return best
