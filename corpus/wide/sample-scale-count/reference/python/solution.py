def count_by_weight(gross, tare, samples):
    if not samples:
        return None
    quotient = (gross - tare) / (sum(samples) / len(samples))
    nearest = round(quotient)
    if nearest < 0 or abs(quotient - nearest) > 0.25:
        return None
    return nearest
