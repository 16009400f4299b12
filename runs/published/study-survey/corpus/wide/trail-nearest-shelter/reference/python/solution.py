def nearest_hut(huts, x, y, party):
    best = None
    for hut in huts:
        distance = ((hut["x"] - x) ** 2 + (hut["y"] - y) ** 2) ** 0.5
        if hut["beds"] >= party and (best is None or distance < best[1]):
            best = (hut["name"], distance)
    return best
