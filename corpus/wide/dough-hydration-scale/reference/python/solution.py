def rescale_dough(parts, hydration, total):
    sums = {"flour": 0.0, "liquid": 0.0, "starter": 0.0, "other": 0.0}
    for part in parts:
        if part["role"] not in sums:
            raise ValueError("unknown role")
        sums[part["role"]] += part["grams"]
    half = sums["starter"] / 2
    needed = (sums["flour"] + half) * hydration / 100 - half
    if sums["liquid"] == 0 or needed <= 0:
        raise ValueError("cannot reach hydration")
    weights = {}
    for part in parts:
        grams = part["grams"]
        if part["role"] == "liquid":
            grams *= needed / sums["liquid"]
        weights[part["name"]] = grams
    scale = total / sum(weights.values())
    return {name: grams * scale for name, grams in weights.items()}
