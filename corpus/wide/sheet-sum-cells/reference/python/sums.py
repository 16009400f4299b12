from areas import cells_in


def evaluate(sheet, cell, trail):
    if cell in trail:
        raise ValueError("circular reference")
    content = sheet.get(cell, "0")
    if not content.startswith("="):
        return int(content)
    total = 0
    for area in content[1:].split("+"):
        for other in cells_in(area):
            total += evaluate(sheet, other, [*trail, cell])
    return total


def cell_value(sheet, cell):
    return evaluate(sheet, cell, [])
