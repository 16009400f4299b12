def clip(rect, width, height):
    x, y = max(rect["x"], 0), max(rect["y"], 0)
    w = min(rect["x"] + rect["w"], width) - x
    h = min(rect["y"] + rect["h"], height) - y
    if w <= 0 or h <= 0:
        return None
    return {"x": x, "y": y, "w": w, "h": h}
