def first_breach(log):
    elapsed = 0
    driven = 0
    resting = 0
    had_short = False
    for entry in log.split():
        minutes = int(entry[1:])
        if entry[0] == "R":
            resting += minutes
        else:
            if resting >= (30 if had_short else 45):
                driven = 0
                had_short = False
            elif resting >= 15:
                had_short = True
            resting = 0
        if entry[0] == "D":
            if driven + minutes > 270:
                return elapsed + 270 - driven
            driven += minutes
        elapsed += minutes
    return None
