load("turns.star", "turn_order")
load("zones.star", "utc_minute")


def covering(spans, moment):
    return [span["person"] for span in spans if span["starts"] <= moment and moment < span["ends"]]


def fallbacks(people, order, shift):
    at = people.index(order[shift])
    neighbours = [person for i, person in enumerate(order) if abs(i - shift) == 1]
    return [order[shift]] + sorted(people[at:] + people[:at], key=lambda person: person in neighbours)


def oncall_timeline(rota, absences, overrides, random):
    spans = absences + overrides
    if rota["shift_days"] < 1 or any([span["person"] == None or span["ends"] <= span["starts"] for span in spans]):
        fail("bad shift length or span")
    order = turn_order(rota["people"], rota["shifts"], random)
    edges = sorted([edge for span in spans for edge in [span["starts"], span["ends"]]])
    timeline = []
    for shift in range(len(order)):
        first, stop = [
            utc_minute(rota["first_handover"] + n * rota["shift_days"] * 1440, rota["zone"]) for n in [shift, shift + 1]
        ]
        cuts = [first] + [edge for edge in edges if first <= edge and edge < stop] + [stop]
        for starts, ends in zip(cuts, cuts[1:]):
            queue = covering(overrides, starts)[::-1] + fallbacks(rota["people"], order, shift)
            present = [person for person in queue if person not in covering(absences, starts)]
            person = present[0] if present else None
            if timeline and timeline[-1]["person"] == person:
                timeline[-1]["ends"] = ends
            else:
                timeline.append({"person": person, "starts": starts, "ends": ends})
    return timeline
