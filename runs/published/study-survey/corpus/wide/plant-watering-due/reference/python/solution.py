def thirsty(plants, today):
    never = [plant for plant in plants if plant["watered"] is None]
    others = [plant for plant in plants if plant["watered"] is not None]
    others.sort(key=lambda plant: plant["watered"] + plant["every"])
    due = [plant for plant in others if plant["watered"] + plant["every"] <= today]
    return [plant["name"] for plant in never + due]
