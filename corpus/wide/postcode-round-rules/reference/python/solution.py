def width_if_covered(numbers, number):
    if numbers == "*":
        return float("inf")
    if numbers[-1] in "oe":
        if (number % 2 == 1) != (numbers[-1] == "o"):
            return None
        numbers = numbers[:-1]
    ends = [int(part) for part in numbers.split("-")]
    return ends[-1] - ends[0] if ends[0] <= number <= ends[-1] else None


def round_for(rules, house):
    first, street = house.split(" ", 1)
    number = int(first if first.isdigit() else first[:-1])
    best = None
    best_width = None
    for rule in rules:
        name, numbers, walk = rule.split(":")
        if name.lower() != street.lower():
            continue
        width = width_if_covered(numbers, number)
        if width is not None and (best is None or width < best_width):
            best, best_width = walk, width
    return best
