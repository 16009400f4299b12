def goes_above(above, below, needed):
    if above >= needed:
        return True
    if below >= needed:
        return False
    return above >= below


def place_tooltip(target, w, h, screen_w, screen_h):
    bottom = target["y"] + target["h"]
    above = goes_above(target["y"], screen_h - bottom, h + 6)
    y = target["y"] - 6 - h if above else bottom + 6
    x = target["x"] + (target["w"] - w) // 2
    x = max(0, min(x, screen_w - w))
    return {"x": x, "y": y, "w": w, "h": h}
