from rects import clip


def area(rect):
    return rect["w"] * rect["h"]


def enclosing(a, b):
    x, y = min(a["x"], b["x"]), min(a["y"], b["y"])
    w = max(a["x"] + a["w"], b["x"] + b["w"]) - x
    h = max(a["y"] + a["h"], b["y"] + b["h"]) - y
    return {"x": x, "y": y, "w": w, "h": h}


def repaint(dirty, width, height):
    regions = []
    for rect in dirty:
        visible = clip(rect, width, height)
        if visible is None:
            continue
        for index, region in enumerate(regions):
            both = enclosing(region, visible)
            if area(both) <= area(region) + area(visible):
                regions[index] = both
                break
        else:
            regions.append(visible)
    return regions
