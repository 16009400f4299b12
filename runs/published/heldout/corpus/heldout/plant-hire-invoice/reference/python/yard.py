from collections import Counter
from typing import TypedDict


class Spell(TypedDict):
    first_day: int
    return_day: int | None
    units: int


def hire_spells(movements: list[tuple[int, int]]) -> list[Spell]:
    net: Counter[int] = Counter()
    for day, units in movements:
        if units == 0:
            raise ValueError("movement of no units")
        net[day] += units
    out: list[int] = []
    hires: list[tuple[int, int | None]] = []
    for day, units in sorted(net.items()):
        if -units > len(out):
            raise ValueError("more returned than is out")
        out += [day] * units
        hires += [(out.pop(), day) for _ in range(-units)]
    hires += [(day, None) for day in out]
    spells: list[Spell] = [
        {"first_day": first, "return_day": back, "units": units} for (first, back), units in Counter(hires).items()
    ]
    return sorted(spells, key=lambda spell: spell["first_day"])
