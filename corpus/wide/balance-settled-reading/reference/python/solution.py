def settled_mass(readings, count, spread):
    for start in range(len(readings) - count + 1):
        window = readings[start : start + count]
        if min(window) > 0 and max(window) - min(window) < spread:
            return sum(window) / count
    return None
