GRADES = [("XL", 73), ("L", 63), ("M", 53), ("S", 40)]


def pack_eggs(weights, box):
    lines = []
    moved = 0
    loose = 0
    for grade, least in GRADES:
        own = len([w for w in weights if w >= least])
        weights = [w for w in weights if w < least]
        boxes, left = divmod(own + moved, box)
        if boxes == 0:
            loose += moved
            moved = own
        else:
            lines.append(f"{grade}: {boxes} {'box' if boxes == 1 else 'boxes'}")
            moved = left
    loose += moved
    if loose > 0:
        lines.append(f"loose: {loose}")
    return lines
