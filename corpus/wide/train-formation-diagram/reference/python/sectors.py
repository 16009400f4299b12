from formation import expand_formation


def sector_guide(text, reverse, per_sector, wanted):
    train = expand_formation(text)
    if reverse:
        train = train[::-1]
    sectors = {i // per_sector + 1 for i, letter in enumerate(train) if letter == wanted}
    parts = []
    for first in sorted(sectors):
        if first - 1 in sectors:
            continue
        last = first
        while last + 1 in sectors:
            last += 1
        parts.append(str(first) if first == last else f"{first}-{last}")
    return ",".join(parts) or "none"
