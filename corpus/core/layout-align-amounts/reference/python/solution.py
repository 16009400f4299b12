def anchor(cell: str) -> int:
    digits = [at for at, char in enumerate(cell) if char.isdigit()]
    for at, char in enumerate(cell):
        if char == "." and at + 1 in digits:
            return at
    return digits[-1] + 1 if digits else len(cell)


def align_amounts(cells: list[str]) -> list[str]:
    trimmed = [cell.strip(" ") for cell in cells]
    anchors = [anchor(cell) for cell in trimmed]
    shifted = [" " * (max(anchors) - anchor(cell)) + cell for cell in trimmed]
    lengths = [len(cell) for cell in shifted]
    return [cell + " " * (max(lengths) - len(cell)) for cell in shifted]
