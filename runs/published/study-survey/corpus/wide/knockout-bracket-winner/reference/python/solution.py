def knockout_path(slots, strength):
    if len(slots) == 1:
        return [] if slots[0] is None else [slots[0]]
    if not slots or len(slots) % 2:
        raise ValueError("not a power of two")
    half = len(slots) // 2
    upper = knockout_path(slots[:half], strength)
    lower = knockout_path(slots[half:], strength)
    if not upper or not lower:
        return upper + lower
    if strength.get(upper[0], 0) >= strength.get(lower[0], 0):
        return [*upper, lower[0]]
    return [*lower, upper[0]]
