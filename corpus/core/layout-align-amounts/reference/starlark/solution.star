def anchor(cell):
    digits = [at for at, char in enumerate(cell.elems()) if char.isdigit()]
    for at, char in enumerate(cell.elems()):
        if char == "." and at + 1 in digits:
            return at
    return digits[-1] + 1 if digits else len(cell)


def align_amounts(cells):
    trimmed = [cell.strip(" ") for cell in cells]
    anchors = [anchor(cell) for cell in trimmed]
    shifted = [" " * (max(anchors) - at) + cell for cell, at in zip(trimmed, anchors)]
    lengths = [len(cell) for cell in shifted]
    return [cell + " " * (max(lengths) - len(cell)) for cell in shifted]
