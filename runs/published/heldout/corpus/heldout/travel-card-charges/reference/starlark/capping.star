load("fares.star", "journey_fare")
load("journeys.star", "build_journeys")

def day_charges(journeys, tariff):
    caps = tariff["daily_caps"]
    charges = []
    highest = 0
    spent = 0
    slipped = False
    for journey in journeys:
        fare = journey_fare(journey, tariff)
        if journey["zones"] == None:
            charges.append(0 if highest > 0 and not slipped else fare)
            slipped = True
        else:
            highest = max(highest, journey["zones"][1])
            charge = min(fare, caps[min(highest, len(caps)) - 1] - spent)
            spent += charge
            charges.append(charge)
    return charges

def card_charges(taps, tariff):
    days = {}
    for journey in build_journeys(taps):
        days.setdefault((journey["minute"] - 240) // 1440, []).append(journey)
    return [charge for journeys in days.values() for charge in day_charges(journeys, tariff)]
