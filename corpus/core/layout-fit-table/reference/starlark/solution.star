MAX_STEPS = 1000000


def wrap(cell, width):
    lines = []
    for word in cell.split():
        if lines and len(lines[-1]) + len(word) < width:
            lines[-1] += " " + word
        else:
            lines.extend([word[at : at + width] for at in range(0, len(word), width)])
    return lines or [""]


def pad(line, width, align):
    spare = width - len(line)
    before = {"left": 0, "right": spare, "center": spare // 2}[align]
    return " " * before + line + " " * (spare - before)


def table_width(widths, shown):
    return len(" | ".join([" " * widths[at] for at in shown]))


def fit_table(columns, rows, width):
    grid = []
    for row in [[column["title"] for column in columns]] + rows:
        if len(row) > len(columns):
            fail("a row has too many cells")
        grid.append([" ".join(cell.split()) for cell in row] + [""] * (len(columns) - len(row)))
    shown = list(range(len(columns)))
    widths = [max([1] + [len(row[at]) for row in grid]) for at in shown]
    floors = [min(widths[at], columns[at]["min_width"]) for at in shown]
    for _ in range(MAX_STEPS):
        if table_width(floors, shown) <= width:
            break
        if len(shown) == 1:
            fail("no column fits")
        shown.remove(min(reversed(shown), key=lambda at: columns[at]["priority"]))
    for _ in range(table_width(widths, shown) - width):
        widest = max([at for at in reversed(shown) if widths[at] > floors[at]], key=lambda at: widths[at])
        widths[widest] -= 1
    lines = []
    for number, row in enumerate(grid):
        cells = [wrap(row[at], widths[at]) for at in shown]
        height = max([len(cell) for cell in cells])
        filled = []
        for at, cell in zip(shown, cells):
            blank = [""] * (height - len(cell))
            filled.append(
                [pad(line, widths[at], columns[at]["align"]) for line in (cell + blank if number else blank + cell)]
            )
        lines.extend([" | ".join([cell[level] for cell in filled]).rstrip() for level in range(height)])
        if number == 0:
            lines.append("-+-".join(["-" * widths[at] for at in shown]))
    return lines
