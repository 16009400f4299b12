from typing import TypedDict


class Column(TypedDict):
    title: str
    align: str
    min_width: int
    priority: int


def wrap(cell: str, width: int) -> list[str]:
    lines: list[str] = []
    for word in cell.split():
        if lines and len(lines[-1]) + len(word) < width:
            lines[-1] += " " + word
        else:
            lines.extend([word[at : at + width] for at in range(0, len(word), width)])
    return lines or [""]


def pad(line: str, width: int, align: str) -> str:
    spare = width - len(line)
    before = {"left": 0, "right": spare, "center": spare // 2}[align]
    return " " * before + line + " " * (spare - before)


def table_width(widths: list[int], shown: list[int]) -> int:
    return len(" | ".join([" " * widths[at] for at in shown]))


def fit_table(columns: list[Column], rows: list[list[str]], width: int) -> list[str]:
    grid = []
    for row in [[column["title"] for column in columns], *rows]:
        if len(row) > len(columns):
            raise ValueError("a row has too many cells")
        grid.append([" ".join(cell.split()) for cell in row] + [""] * (len(columns) - len(row)))
    shown = list(range(len(columns)))
    widths = [max([1] + [len(row[at]) for row in grid]) for at in shown]
    floors = [min(widths[at], columns[at]["min_width"]) for at in shown]
    while table_width(floors, shown) > width:
        if len(shown) == 1:
            raise ValueError("no column fits")
        shown.remove(min(reversed(shown), key=lambda at: columns[at]["priority"]))
    for _ in range(table_width(widths, shown) - width):
        widest = max([at for at in reversed(shown) if widths[at] > floors[at]], key=lambda at: widths[at])
        widths[widest] -= 1
    lines = []
    for number, row in enumerate(grid):
        cells = {at: wrap(row[at], widths[at]) for at in shown}
        height = max(len(cell) for cell in cells.values())
        filled = []
        for at, cell in cells.items():
            blank = [""] * (height - len(cell))
            filled.append(
                [pad(line, widths[at], columns[at]["align"]) for line in (cell + blank if number else blank + cell)]
            )
        lines.extend([" | ".join([cell[level] for cell in filled]).rstrip() for level in range(height)])
        if number == 0:
            lines.append("-+-".join(["-" * widths[at] for at in shown]))
    return lines
