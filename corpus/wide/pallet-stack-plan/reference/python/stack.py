def spare_load(boxes):
    spare = None
    above = 0
    for box in reversed(boxes):
        margin = box["bears"] - above
        if spare is None or margin < spare:
            spare = margin
        above += box["kilos"]
    return spare
