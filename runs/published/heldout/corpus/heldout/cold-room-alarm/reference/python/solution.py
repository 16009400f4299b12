def alarm_index(readings: list[int | None], low: int, high: int, threshold: int) -> int | None:
    if low > high or threshold < 1:
        raise ValueError("bad settings")
    score = 0
    repeats: list[int] = []
    for index, reading in enumerate(readings):
        if reading is None:
            step = repeats.pop() if repeats else 2
        else:
            beyond = max(low - reading, reading - high)
            step = 3 if beyond > 50 else 1 if beyond > 0 else -1
            repeats = [step, step]
        score = max(0, score + step)
        if score >= threshold:
            return index
    return None
