def mixed_colour(parts):
    total = sum(amount for _, amount in parts)
    if total == 0:
        return None
    mix = 0
    for shift in (0, 8, 16):
        channel = sum((colour >> shift & 255) * amount for colour, amount in parts) // total
        mix |= channel << shift
    return mix
