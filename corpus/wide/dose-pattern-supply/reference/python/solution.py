def days_of_supply(pattern, tablets):
    slots = pattern.split("-")
    halves = 0
    for slot in slots:
        if slot == "h":
            halves += 1
        elif len(slot) == 1 and slot.isdigit():
            halves += 2 * int(slot)
        else:
            raise ValueError("bad slot")
    if len(slots) not in (3, 4) or halves == 0:
        raise ValueError("bad pattern")
    return tablets * 2 // halves
