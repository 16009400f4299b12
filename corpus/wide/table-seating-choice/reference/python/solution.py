def empty_seats(run, guests):
    if any(table["taken"] for table in run):
        return None
    if not all(table["joins_next"] for table in run[:-1]):
        return None
    spare = sum(table["seats"] for table in run) - 2 * (len(run) - 1) - guests
    return spare if 0 <= spare <= 3 else None


def seat_party(tables, guests):
    for size in (1, 2, 3):
        options = []
        for start in range(len(tables) - size + 1):
            spare = empty_seats(tables[start : start + size], guests)
            if spare is not None:
                options.append((spare, start))
        if options:
            first = min(options)[1] + 1
            return list(range(first, first + size))
    return None
