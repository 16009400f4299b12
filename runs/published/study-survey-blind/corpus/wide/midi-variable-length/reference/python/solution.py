def delta_bytes(ticks):
    if ticks < 0 or ticks >> 28:
        raise ValueError("out of range")
    encoded = [ticks & 127]
    ticks >>= 7
    while ticks:
        encoded.insert(0, ticks & 127 | 128)
        ticks >>= 7
    return encoded
