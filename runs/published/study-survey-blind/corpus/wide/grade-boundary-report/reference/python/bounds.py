def parse_bounds(text):
    bounds = []
    for entry in text.split(";"):
        grade, _, mark = entry.partition(">=")
        if not grade.isalpha() or not mark.isdigit():
            raise ValueError("malformed entry")
        if bounds and int(mark) >= bounds[-1][1]:
            raise ValueError("not descending")
        bounds.append((grade, int(mark)))
    return bounds
