def pick_up(slots, found, limits):
    item = found["item"]
    left = found["count"]
    limit = limits.get(item, 1)
    for slot in slots:
        if slot is not None and slot["item"] == item:
            added = min(left, limit - slot["count"])
            slot["count"] += added
            left -= added
    for at, slot in enumerate(slots):
        if slot is None and left > 0:
            added = min(left, limit)
            slots[at] = {"item": item, "count": added}
            left -= added
    return slots, left
