def short_gold(gold):
    if gold < 1000:
        return str(gold)
    unit, letter = (1000, "k") if gold < 1000000 else (1000000, "M")
    tenth = gold * 10 // unit % 10
    decimal = f".{tenth}" if tenth else ""
    return f"{gold // unit}{decimal}{letter}"
