def closest_mandate(mandates, signed):
    best = None
    for mandate in mandates:
        missing = mandate & ~signed
        if mandate != 0 and (best is None or missing.bit_count() < best.bit_count()):
            best = missing
    return best
