def hook_positions(wall, widths):
    gap = (wall - sum(widths)) / (len(widths) + 1)
    if gap < 0:
        raise ValueError("too wide")
    hooks = []
    edge = gap
    for width in widths:
        hooks.append(edge + width / 2)
        edge += width + gap
    return hooks
