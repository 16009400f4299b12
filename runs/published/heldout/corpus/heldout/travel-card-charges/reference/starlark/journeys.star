def is_leg(entry, leaving):
    return entry["entering"] and not leaving["entering"] and leaving["minute"] - entry["minute"] <= 120

def pair_up(taps):
    """Returns legs as lists of two taps, and every other tap in a list of its own."""
    groups = []
    for tap in taps:
        if groups and len(groups[-1]) == 1 and is_leg(groups[-1][0], tap):
            groups[-1].append(tap)
        else:
            groups.append([tap])
    return groups

def is_change_of_mind(entry, leaving):
    return leaving["zone"] == entry["zone"] and leaving["minute"] - entry["minute"] <= 2

def continues(journey, entry):
    return (
        len(journey) > 1 and
        entry["zone"] == journey[-1]["zone"] and
        entry["minute"] - journey[-1]["minute"] <= 15 and
        entry["minute"] - journey[0]["minute"] <= 90
    )

def summarise(journey):
    zones = [tap["zone"] for tap in journey]
    return {"minute": journey[0]["minute"], "zones": (min(zones), max(zones)) if len(journey) > 1 else None}

def build_journeys(taps):
    minutes = [tap["minute"] for tap in taps]
    if minutes != sorted(minutes) or any([tap["zone"] < 1 for tap in taps]):
        fail("bad taps")
    journeys = []
    for group in pair_up(taps):
        complete = len(group) == 2
        if complete and is_change_of_mind(group[0], group[1]):
            continue
        if complete and journeys and continues(journeys[-1], group[0]):
            journeys[-1].extend(group)
        else:
            journeys.append(group)
    return [summarise(journey) for journey in journeys]
