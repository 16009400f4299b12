def pixel_bytes(red, green, blue, inverted):
    if min(red, green, blue) < 0 or max(red, green, blue) > 255:
        raise ValueError("channel out of range")
    word = (blue >> 3) << 11 | (green >> 2) << 5 | red >> 3
    if inverted:
        word ^= 0xFFFF
    return [word & 255, word >> 8]
