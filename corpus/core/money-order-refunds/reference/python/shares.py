def spread_cents(amount: int, weights: list[int]) -> list[int]:
    if amount == 0:
        return [0 for _ in weights]
    total = sum(weights)
    if total == 0:
        raise ValueError("nothing to spread over")
    parts = [amount * weight // total for weight in weights]
    ranked = sorted((-(amount * weight % total), -weight, i) for i, weight in enumerate(weights))
    for _, _, i in ranked[: amount - sum(parts)]:
        parts[i] += 1
    return parts
