def box_path(packing, wanted):
    around = []
    best = None
    name = ""
    for character in packing + ",":
        if character.isalpha():
            name += character
            continue
        if name == wanted and (best is None or len(around) < len(best)):
            best = list(around)
        if character == "<":
            around.append(name)
        elif character == ">":
            around.pop()
        name = ""
    return best
