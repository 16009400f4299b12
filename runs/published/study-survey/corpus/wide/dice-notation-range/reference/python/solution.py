def term_range(term):
    if term.isdigit():
        return int(term), int(term)
    count, _, sides = term.partition("d")
    count = count or "1"
    if not count.isdigit() or not sides.isdigit() or int(count) * int(sides) == 0:
        raise ValueError("bad term")
    return int(count), int(count) * int(sides)


def roll_range(notation):
    lowest = 0
    highest = 0
    for part in notation.split("+"):
        for at, term in enumerate(part.split("-")):
            low, high = term_range(term)
            lowest += -high if at else low
            highest += -low if at else high
    return lowest, highest
