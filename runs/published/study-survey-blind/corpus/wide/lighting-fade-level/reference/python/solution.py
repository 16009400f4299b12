def light_level(cues, time):
    if not cues:
        return 0.0
    before, level = cues[0]
    if time <= before:
        return level
    for after, goal in cues:
        if time <= after:
            return level + (goal - level) * (time - before) / (after - before)
        before = after
        level = goal
    return level
