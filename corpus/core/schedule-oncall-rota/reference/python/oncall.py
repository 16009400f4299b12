import itertools
from typing import TypedDict

from turns import Random, turn_order
from zones import Zone, utc_minute


class Rota(TypedDict):
    people: list[str]
    first_handover: int
    shift_days: int
    shifts: int
    zone: Zone


class Duty(TypedDict):
    person: str | None
    starts: int
    ends: int


def covering(spans: list[Duty], moment: int) -> list[str | None]:
    return [span["person"] for span in spans if span["starts"] <= moment < span["ends"]]


def fallbacks(people: list[str], order: list[str], shift: int) -> list[str]:
    at = people.index(order[shift])
    neighbours = [person for i, person in enumerate(order) if abs(i - shift) == 1]
    return [order[shift], *sorted(people[at:] + people[:at], key=lambda person: person in neighbours)]


def oncall_timeline(rota: Rota, absences: list[Duty], overrides: list[Duty], random: Random) -> list[Duty]:
    spans = absences + overrides
    if rota["shift_days"] < 1 or any(span["person"] is None or span["ends"] <= span["starts"] for span in spans):
        raise ValueError("bad shift length or span")
    order = turn_order(rota["people"], rota["shifts"], random)
    edges = sorted(edge for span in spans for edge in [span["starts"], span["ends"]])
    timeline: list[Duty] = []
    for shift in range(len(order)):
        first, stop = [
            utc_minute(rota["first_handover"] + n * rota["shift_days"] * 1440, rota["zone"]) for n in [shift, shift + 1]
        ]
        cuts = [first] + [edge for edge in edges if first <= edge < stop] + [stop]
        for starts, ends in itertools.pairwise(cuts):
            queue = covering(overrides, starts)[::-1] + fallbacks(rota["people"], order, shift)
            present = [person for person in queue if person not in covering(absences, starts)]
            person = present[0] if present else None
            if timeline and timeline[-1]["person"] == person:
                timeline[-1]["ends"] = ends
            else:
                timeline.append({"person": person, "starts": starts, "ends": ends})
    return timeline
