def wrong_rows(rows, clues):
    wrong = []
    for at, row in enumerate(rows):
        runs = [len(run) for run in row.split(".") if run]
        if "?" not in row and runs != clues[at]:
            wrong.append(at)
    return wrong
