from names import plain_name


def by_aisle(entries, aisles):
    counts = {}
    for entry in entries:
        name = plain_name(entry)
        if name:
            counts[name] = counts.get(name, 0) + 1
    placed = sorted((name for name in counts if name in aisles), key=lambda name: (aisles[name], name))
    unplaced = sorted(name for name in counts if name not in aisles)
    return [name if counts[name] == 1 else f"{name} x{counts[name]}" for name in placed + unplaced]
