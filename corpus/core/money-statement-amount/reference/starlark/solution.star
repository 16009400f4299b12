def statement_cents(text):
    text = text.strip()
    sign = -1
    if text.startswith("(") and text.endswith(")"):
        text = text[1:-1]
    elif text.startswith("-"):
        text = text[1:]
    elif text.endswith(" DR"):
        text = text[:-3]
    else:
        sign = 1
    whole, point, fraction = text.removeprefix("$").partition(".")
    groups = whole.split(",")
    if not all([group.isdigit() for group in groups]):
        fail("bad whole part")
    if len(groups) > 1 and (len(groups[0]) > 3 or any([len(group) != 3 for group in groups[1:]])):
        fail("misplaced comma")
    if point and (not (fraction.isdigit() and len(fraction) <= 2)):
        fail("bad fraction")
    return sign * int("".join(groups) + (fraction + "00")[:2], 10)
