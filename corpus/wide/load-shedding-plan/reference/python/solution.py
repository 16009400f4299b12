def shed_feeders(feeders, needed):
    ranked = [f for f in feeders if not f["essential"]]
    ranked.sort(key=lambda f: (f["last_cut"] is not None, f["last_cut"], -f["kilowatts"], f["name"]))
    taken = []
    total = 0
    for feeder in ranked:
        if total < needed:
            taken.append(feeder)
            total += feeder["kilowatts"]
    if total < needed:
        return None
    names = []
    for feeder in reversed(taken):
        if total - feeder["kilowatts"] >= needed:
            total -= feeder["kilowatts"]
        else:
            names.append(feeder["name"])
    return names[::-1]
