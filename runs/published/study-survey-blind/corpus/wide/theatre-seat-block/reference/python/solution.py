def best_block(rows, party):
    for number, row in enumerate(rows):
        starts = [start for start in range(len(row)) if row[start : start + party] == "o" * party]
        if starts:
            offsets = [abs(len(row) - party - 2 * start) for start in starts]
            return number, starts[offsets.index(min(offsets))]
    return None
