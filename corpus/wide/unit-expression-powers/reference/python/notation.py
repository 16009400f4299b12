from powers import unit_powers


def tidy_unit(text):
    above = []
    below = []
    for symbol, power in sorted(unit_powers(text).items()):
        factor = symbol if abs(power) == 1 else f"{symbol}^{abs(power)}"
        if power > 0:
            above.append(factor)
        else:
            below.append(factor)
    top = "*".join(above) or "1"
    if len(below) > 1:
        return top + "/(" + "*".join(below) + ")"
    return "/".join([top, *below])
