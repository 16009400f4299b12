def hire_spells(movements):
    net = {}
    for day, units in movements:
        if units == 0:
            fail("movement of no units")
        net[day] = net.get(day, 0) + units
    out = []
    returned = []
    for day, change in sorted(net.items()):
        if change > 0:
            out.append({"first_day": day, "return_day": None, "units": change})
            continue
        returning = -change
        for spell in reversed(out):
            units = min(returning, spell["units"])
            if units > 0:
                returned.append({"first_day": spell["first_day"], "return_day": day, "units": units})
                spell["units"] -= units
                returning -= units
        if returning > 0:
            fail("more returned than is out")
    still_out = [spell for spell in out if spell["units"] > 0]
    return sorted(returned + still_out, key = lambda spell: spell["first_day"])
