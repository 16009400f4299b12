def add_up(numbers):
    total = 0
    for number in numbers:
        total += number
    return total


def spread_cents(amount, weights):
    if amount == 0:
        return [0 for _ in weights]
    total = add_up(weights)
    if total == 0:
        fail("nothing to spread over")
    parts = [amount * weight // total for weight in weights]
    ranked = sorted([(-(amount * weight % total), -weight, i) for i, weight in enumerate(weights)])
    for _, _, i in ranked[: amount - add_up(parts)]:
        parts[i] += 1
    return parts
