def brake_sheet(wagons):
    if not wagons or wagons[-1]["braked"] is None:
        return None
    braked = 0.0
    run = 0
    for wagon in wagons:
        if wagon["braked"] is None:
            run += 1
            if run == 3:
                return None
        else:
            run = 0
            braked += min(wagon["braked"], 1.2 * wagon["tonnes"])
    percent = 100 * braked / sum(wagon["tonnes"] for wagon in wagons)
    if len(wagons) > 5:
        percent *= 0.9
    speed = 50
    if percent >= 65:
        speed = 100
    elif percent >= 50:
        speed = 80
    return {"percent": percent, "speed": min(speed, *(wagon["top_speed"] for wagon in wagons))}
