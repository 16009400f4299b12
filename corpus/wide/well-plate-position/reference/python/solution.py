def well_name(sample, by_column):
    if sample < 1:
        raise ValueError("no such sample")
    plate, place = divmod(sample - 1, 80)
    if by_column:
        column, row = divmod(place, 8)
    else:
        row, column = divmod(place, 10)
    return f"P{plate + 1}-{'ABCDEFGH'[row]}{column + 2:02d}"
