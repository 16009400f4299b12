def kitchen_ticket(orders):
    dishes = []
    counts = {}
    for order in orders:
        parts = [part.strip().lower() for part in order.split("/")]
        wishes = tuple(sorted({part for part in parts[1:] if part}))
        if parts[0] not in dishes:
            dishes.append(parts[0])
        key = (parts[0], wishes)
        counts[key] = counts.get(key, 0) + 1
    lines = []
    for dish, wishes in sorted(counts, key=lambda k: (dishes.index(k[0]), len(k[1]))):
        line = f"{counts[dish, wishes]}x {dish}"
        if wishes:
            line += " (" + ", ".join(wishes) + ")"
        lines.append(line)
    return lines
