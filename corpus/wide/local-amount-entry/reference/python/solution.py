def read_amount(text, group_mark, decimal_mark):
    whole, mark, fraction = text.removeprefix("-").partition(decimal_mark)
    if mark and not (fraction.isdigit() and len(fraction) <= 2):
        raise ValueError("bad fraction")
    groups = whole.split(group_mark)
    if not all(group.isdigit() for group in groups):
        raise ValueError("bad whole part")
    if len(groups) > 1 and (len(groups[0]) > 3 or any(len(group) != 3 for group in groups[1:])):
        raise ValueError("bad grouping")
    hundredths = int("".join(groups) + fraction.ljust(2, "0"))
    return -hundredths if text.startswith("-") else hundredths
