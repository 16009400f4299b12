def celsius(high, low):
    if low & 1:
        return None
    steps = high << 4 | low >> 4
    if steps >= 2048:
        steps -= 4096
    return steps / (4 if low & 2 else 16)
