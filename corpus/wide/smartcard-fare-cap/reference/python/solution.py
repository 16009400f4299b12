def tap_charges(taps, fares, cap):
    started = {}
    highest = {}
    paid = {}
    charges = []
    for tap in taps:
        card = tap["card"]
        fare = fares[tap["zone"] - 1]
        if card not in started or tap["minute"] - started[card] > 60:
            started[card] = tap["minute"]
            highest[card] = 0
        extra = max(0, fare - highest[card])
        highest[card] += extra
        charge = min(extra, cap - paid.get(card, 0))
        paid[card] = paid.get(card, 0) + charge
        charges.append(charge)
    return charges
