def visible_rows(levels, collapsed):
    visible = []
    hiding = None
    for row, level in enumerate(levels, 1):
        if hiding is None or level <= hiding:
            visible.append(row)
            hiding = level if row in collapsed else None
    return visible
