from typing import TypedDict


class Tap(TypedDict):
    minute: int
    zone: int
    entering: bool


class Journey(TypedDict):
    minute: int
    zones: tuple[int, int] | None


def continues(journey: list[Tap], entry: Tap) -> bool:
    return (
        len(journey) != 1
        and entry["zone"] == journey[-1]["zone"]
        and entry["minute"] - journey[-1]["minute"] <= 15
        and entry["minute"] - journey[0]["minute"] <= 90
    )


def summarise(journey: list[Tap]) -> Journey:
    zones = [tap["zone"] for tap in journey]
    return {"minute": journey[0]["minute"], "zones": None if len(zones) == 1 else (min(zones), max(zones))}


def build_journeys(taps: list[Tap]) -> list[Journey]:
    minutes = [tap["minute"] for tap in taps]
    if minutes != sorted(minutes) or any(tap["zone"] < 1 for tap in taps):
        raise ValueError("bad taps")
    journeys: list[list[Tap]] = []
    rest = list(taps)
    while rest:
        tap = rest.pop(0)
        if not (tap["entering"] and rest and not rest[0]["entering"] and rest[0]["minute"] - tap["minute"] <= 120):
            journeys.append([tap])
            continue
        leaving = rest.pop(0)
        if leaving["zone"] == tap["zone"] and leaving["minute"] - tap["minute"] <= 2:
            continue
        if journeys and continues(journeys[-1], tap):
            journeys[-1] += [tap, leaving]
        else:
            journeys.append([tap, leaving])
    return [summarise(journey) for journey in journeys]
