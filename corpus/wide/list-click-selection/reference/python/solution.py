def selection(count, clicks):
    selected = set()
    anchor = 0
    for kind, row in clicks:
        if not 0 <= row < count:
            raise ValueError("no such row")
        span = set(range(min(anchor, row), max(anchor, row) + 1))
        if kind == "plain":
            selected, anchor = {row}, row
        elif kind == "ctrl":
            selected ^= {row}
            anchor = row
        elif kind == "shift":
            selected = span
        elif kind == "both":
            selected = selected | span if anchor in selected else selected - span
        else:
            raise ValueError("unknown click")
    return sorted(selected)
