def is_cell(name):
    return len(name) == 2 and name[0].isupper() and name[1] in "123456789"


def cells_in(area):
    corners = area.split(":")
    if len(corners) > 2 or not all(is_cell(corner) for corner in corners):
        raise ValueError("bad area")
    columns = [ord(corner[0]) for corner in corners]
    rows = [int(corner[1]) for corner in corners]
    cells = []
    for row in range(min(rows), max(rows) + 1):
        for column in range(min(columns), max(columns) + 1):
            cells.append(f"{chr(column)}{row}")
    return cells
