def frost_free_span(lows, midsummer):
    if lows[midsummer] <= 0:
        return None
    first = last = midsummer
    while first > 0 and lows[first - 1] > 0:
        first -= 1
    while last + 1 < len(lows) and lows[last + 1] > 0:
        last += 1
    return first, last
