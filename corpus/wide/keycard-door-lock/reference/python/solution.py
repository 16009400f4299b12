def door_lights(current, swipes):
    lights = ""
    failures = 0
    for swipe in swipes:
        role = swipe["role"]
        if failures == 3 and role != "master":
            lights += "F"
            continue
        if role == "guest":
            if (swipe["serial"] - current) % 256 > 10:
                failures += 1
                lights += "R"
                continue
            current = swipe["serial"]
        failures = 0
        lights += "Y" if swipe["bolted"] and role != "master" else "G"
    return lights, current
