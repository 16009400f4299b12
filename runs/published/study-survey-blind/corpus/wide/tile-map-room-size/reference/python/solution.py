def tile(rows, row, column):
    if 0 <= row < len(rows) and 0 <= column < len(rows[row]):
        return rows[row][column]
    return None


def explore(rows, row, column, seen):
    if (row, column) in seen:
        return
    seen[row, column] = tile(rows, row, column)
    if seen[row, column] in (".", "$"):
        for down, right in ((1, 0), (-1, 0), (0, 1), (0, -1)):
            explore(rows, row + down, column + right, seen)


def room_survey(rows, row, column):
    if tile(rows, row, column) == "+":
        return 0, 0
    seen = {}
    explore(rows, row, column, seen)
    tiles = list(seen.values())
    return tiles.count("$"), tiles.count("+")
