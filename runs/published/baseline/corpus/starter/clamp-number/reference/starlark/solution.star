def clamp_number(amount, low, high):
    return max(low, min(amount, high))
