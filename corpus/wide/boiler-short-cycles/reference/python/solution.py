def burner_starts(temperatures, target, rest):
    starts = []
    burning = False
    free_at = 0
    for minute, degrees in enumerate(temperatures):
        if burning and degrees > target:
            burning = False
            free_at = minute + rest
        elif not burning and degrees <= target - 2 and minute >= free_at:
            burning = True
            starts.append(minute)
    return starts
