def tile_at(x, y, size, gap):
    pitch = size + gap
    if x % pitch >= size or y % pitch >= size:
        return None
    return x // pitch, y // pitch
