MODIFIERS = ["ctrl", "alt", "shift"]


def normal_chord(text):
    *held, key = text.lower().split("+")
    if key == "" or key in MODIFIERS:
        raise ValueError("no key")
    ordered = [name for name in MODIFIERS if name in held]
    if len(ordered) != len(held):
        raise ValueError("bad modifier")
    return "+".join([*ordered, key])
