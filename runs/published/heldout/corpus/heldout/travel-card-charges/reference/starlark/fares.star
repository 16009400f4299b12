def is_peak(minute):
    weekday = minute // 1440 % 7
    time = minute % 1440
    return weekday < 5 and ((time >= 420 and time < 570) or (time >= 960 and time < 1140))

def journey_fare(journey, tariff):
    if journey["zones"] == None:
        return tariff["penalty_cents"]
    lowest, highest = journey["zones"]
    peak = tariff["base_cents"] + tariff["zone_cents"] * (highest - lowest)
    if is_peak(journey["minute"]):
        return peak
    return min(peak, (peak * 3 + 19) // 20 * 5)
