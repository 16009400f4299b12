from dataclasses import dataclass
from typing import TypedDict


class BookingAction(TypedDict):
    hour: int
    verb: str
    party: str
    seats: int


class Roster(TypedDict):
    confirmed: list[str]
    offers: list[tuple[str, int]]
    waiting: list[str]


@dataclass
class Party:
    seats: int
    lapsed: bool = False
    overtaken: int = 0


def roster_at(capacity: int, offer_hours: int, actions: list[BookingAction], now: int) -> Roster:
    hours = [*(action["hour"] for action in actions), now]
    if hours != sorted(hours):
        raise ValueError("actions out of order")
    parties: dict[str, Party] = {}
    confirmed: list[str] = []
    offers: dict[str, int] = {}
    queue: list[str] = []

    def fits(name: str) -> bool:
        return sum(parties[each].seats for each in [*confirmed, *offers, name]) <= capacity

    def make_offers(hour: int) -> None:
        passed: list[Party] = []
        for name in list(queue):
            if fits(name) and all(party.overtaken < 2 for party in passed):
                queue.remove(name)
                offers[name] = hour + offer_hours
                for party in passed:
                    party.overtaken += 1
            else:
                passed.append(parties[name])

    def lapse_through(hour: int) -> None:
        while due := [name for name in offers if offers[name] <= hour]:
            name = due[0]
            if not parties[name].lapsed:
                parties[name] = Party(parties[name].seats, lapsed=True)
                queue.append(name)
            make_offers(offers.pop(name))

    for action in actions:
        lapse_through(action["hour"])
        name = action["party"]
        if action["verb"] == "book":
            if not 1 <= action["seats"] <= capacity:
                raise ValueError("bad party size")
            if name not in [*confirmed, *offers, *queue]:
                parties[name] = Party(action["seats"])
                (confirmed if not queue and fits(name) else queue).append(name)
        elif action["verb"] == "accept":
            if name in offers:
                del offers[name]
                confirmed.append(name)
        elif action["verb"] == "cancel":
            offers.pop(name, None)
            confirmed = [each for each in confirmed if each != name]
            queue = [each for each in queue if each != name]
        else:
            raise ValueError("unknown verb")
        make_offers(action["hour"])
    lapse_through(now)
    return {"confirmed": confirmed, "offers": list(offers.items()), "waiting": queue}
