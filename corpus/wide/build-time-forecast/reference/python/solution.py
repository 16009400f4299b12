def seconds_left(past, elapsed):
    kept = [seconds for seconds in past if seconds > elapsed][-3:]
    if not kept:
        return None
    total = 0.0
    weights = 0
    for weight, seconds in enumerate(kept, 1):
        total += weight * seconds
        weights += weight
    return total / weights - elapsed
