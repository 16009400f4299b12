def probe_degrees(word):
    if word & 3:
        return None
    steps = word >> 3
    if steps >= 4096:
        steps -= 8192
    return steps // (2 if word & 4 else 4)
