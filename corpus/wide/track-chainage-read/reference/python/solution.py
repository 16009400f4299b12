def chainage_metres(text):
    kilometres, _, metres = text.removeprefix("-").partition("+")
    if not kilometres.isdigit() or not metres.isdigit() or len(metres) != 3:
        return None
    total = int(kilometres) * 1000 + int(metres)
    return -total if text.startswith("-") else total
