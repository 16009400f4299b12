def freight_cost(crates, breaks):
    if not breaks:
        raise ValueError("no tariff")
    if not crates:
        return 0.0
    weight = 0.0
    surcharge = 0.0
    for crate in crates:
        length, width, height = crate["length"], crate["width"], crate["height"]
        if min(length, width, height, crate["kilos"]) <= 0:
            raise ValueError("bad crate")
        if not crate["stackable"]:
            height = max(height, 160.0)
        weight += max(length * width * height / 6000, crate["kilos"])
        if max(length, width) > 240:
            surcharge += 25
    return min(max(weight, least) * price for least, price in breaks) + surcharge
