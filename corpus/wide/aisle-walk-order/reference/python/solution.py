def walk_order(picks):
    result = []
    falling = False
    for aisle in sorted({p["aisle"] for p in picks}):
        here = [p for p in picks if p["aisle"] == aisle]
        here.sort(key=lambda p: p["bay"], reverse=falling)
        result.extend(p["sku"] for p in here)
        falling = not falling
    return result
