def allowed_crops(history, families, rest):
    resting = set()
    for crop in history[::-1][:rest]:
        if crop in families and families[crop] != "grass":
            resting.add(families[crop])
    return sorted(crop for crop in families if families[crop] not in resting)
