def clamp_number(amount: int, low: int, high: int) -> int:
    return max(low, min(amount, high))
