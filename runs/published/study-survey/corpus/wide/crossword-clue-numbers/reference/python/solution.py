def white_run(squares):
    return len(squares.split("#")[0])


def crossword_slots(grid):
    slots = []
    number = 1
    for y, row in enumerate(grid):
        for x in range(len(row)):
            column = "".join(line[x] for line in grid)
            started = []
            for across, squares, at in ((True, row, x), (False, column, y)):
                length = white_run(squares[at:])
                if length >= 2 and (at == 0 or squares[at - 1] == "#"):
                    started.append({"number": number, "across": across, "length": length})
            if started:
                slots += started
                number += 1
    return slots
