def reviewed(card, right, today):
    box = min(card["box"] + 1, 5) if right else 1
    return {"front": card["front"], "box": box, "due": today + 2 ** (box - 1)}
