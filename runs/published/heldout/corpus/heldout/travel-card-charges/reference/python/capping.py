from itertools import groupby

from fares import Tariff, journey_fare
from journeys import Tap, build_journeys


def card_charges(taps: list[Tap], tariff: Tariff) -> list[int]:
    charges = []
    for _, journeys in groupby(build_journeys(taps), key=lambda journey: (journey["minute"] - 240) // 1440):
        reached: list[int] = []
        spent = 0
        slipped = False
        for journey in journeys:
            fare = journey_fare(journey, tariff)
            if journey["zones"] is None:
                charges.append(0 if reached and not slipped else fare)
                slipped = True
            else:
                reached.append(journey["zones"][1])
                charge = min(fare, tariff["daily_caps"][: max(reached)][-1] - spent)
                spent += charge
                charges.append(charge)
    return charges
