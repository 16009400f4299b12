def turned_block(rows, quarter_turns):
    swaps = {"-": "|", "|": "-"}
    for _ in range(quarter_turns % 4):
        columns = range(len(rows[0]))
        rows = ["".join(swaps.get(row[at], row[at]) for row in reversed(rows)) for at in columns]
    return rows
