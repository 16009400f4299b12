from typing import TypedDict


class Action(TypedDict):
    kind: str
    name: str
    seats: int
    is_member: bool


class Roster(TypedDict):
    booked: list[str]
    waiting: list[str]
    promoted: list[str]


class Party(TypedDict):
    name: str
    seats: int
    member: bool
    marks: int


def taken(parties: list[Party]) -> int:
    return sum(party["seats"] for party in parties)


def enqueue(waiting: list[Party], party: Party, ahead: bool) -> None:
    members = len([other for other in waiting if other["member"]])
    front, back = (0, members) if party["member"] else (members, len(waiting))
    waiting.insert(front if ahead else back, party)


def book(booked: list[Party], waiting: list[Party], capacity: int, action: Action) -> None:
    name, seats = action["name"], action["seats"]
    if seats < 1:
        raise ValueError("a party needs a seat")
    for party in booked:
        if party["name"] == name:
            if taken(booked) - party["seats"] + seats <= capacity:
                party["seats"] = seats
            return
    known = [party for party in waiting if party["name"] == name]
    if not known:
        enqueue(waiting, {"name": name, "seats": seats, "member": action["is_member"], "marks": 0}, False)
    for party in known:
        grows = seats > party["seats"]
        party["seats"] = seats
        if grows:
            waiting.remove(party)
            party["marks"] = 0
            enqueue(waiting, party, False)


def shrink(booked: list[Party], waiting: list[Party], capacity: int) -> None:
    if capacity < 0:
        raise ValueError("negative capacity")
    latest_first = booked[::-1]
    for party in sorted(latest_first, key=lambda party: party["member"]):
        if taken(booked) > capacity:
            booked.remove(party)
            party["marks"] = 0
            enqueue(waiting, party, True)


def seat(booked: list[Party], waiting: list[Party], capacity: int) -> list[str]:
    seated = []
    passed: list[Party] = []
    for party in list(waiting):
        if taken(booked) + party["seats"] <= capacity and all(other["marks"] < 2 for other in passed):
            waiting.remove(party)
            booked.append(party)
            seated.append(party["name"])
            for other in passed:
                other["marks"] += 1
        else:
            passed.append(party)
    return seated


def run_waitlist(capacity: int, actions: list[Action]) -> Roster:
    booked: list[Party] = []
    waiting: list[Party] = []
    promoted = []
    for action in actions:
        if action["kind"] == "book":
            book(booked, waiting, capacity, action)
        elif action["kind"] == "cancel":
            booked = [party for party in booked if party["name"] != action["name"]]
            waiting = [party for party in waiting if party["name"] != action["name"]]
        elif action["kind"] == "resize":
            capacity = action["seats"]
            shrink(booked, waiting, capacity)
        else:
            raise ValueError("unknown kind")
        promoted += [
            name for name in seat(booked, waiting, capacity) if action["kind"] != "book" or name != action["name"]
        ]
    return {
        "booked": [party["name"] for party in booked],
        "waiting": [party["name"] for party in waiting],
        "promoted": promoted,
    }
