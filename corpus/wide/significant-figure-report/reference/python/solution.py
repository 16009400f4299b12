UNITS = ["ug", "mg", "g", "kg"]


def report_mass(micrograms, figures):
    if figures < 1:
        raise ValueError("no figures")
    size = abs(micrograms)
    step = 10 ** max(0, len(str(size)) - figures)
    kept, rest = divmod(size, step)
    if rest * 2 > step or (rest * 2 == step and kept % 2 == 1):
        kept += 1
    digits = str(kept * step)
    level = min(3, (len(digits) - 1) // 3)
    whole = len(digits) - 3 * level
    text = digits[:whole]
    decimals = digits[whole:figures]
    if decimals:
        text += "." + decimals
    sign = "-" if micrograms < 0 else ""
    return f"{sign}{text} {UNITS[level]}"
