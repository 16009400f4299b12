def main_causes(stops, percent):
    totals = {}
    for cause, minutes in stops:
        totals[cause] = totals.get(cause, 0) + minutes
    needed = sum(totals.values()) * percent
    result = []
    for cause in sorted(totals, key=lambda c: (-totals[c], c)):
        if needed > 0:
            result.append(cause)
        needed -= totals[cause] * 100
    return result
