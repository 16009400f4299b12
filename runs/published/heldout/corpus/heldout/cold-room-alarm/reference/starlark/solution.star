def score_step(reading, low, high):
    beyond = max(low - reading, reading - high)
    if beyond > 50:
        return 3
    return 1 if beyond > 0 else -1

def alarm_index(readings, low, high, threshold):
    if low > high or threshold < 1:
        fail("bad settings")
    score = 0
    repeats = []
    for index, reading in enumerate(readings):
        if reading == None:
            step = repeats.pop() if repeats else 2
        else:
            step = score_step(reading, low, high)
            repeats = [step, step]
        score = max(0, score + step)
        if score >= threshold:
            return index
    return None
