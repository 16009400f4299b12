def place(layout, at, width, height):
    kind = layout[at]
    if kind == "p":
        return [(width, height)], at + 1
    room = width if kind == "|" else height
    if room < 3:
        panes, at = place(layout, at + 1, width, height)
        return panes, place(layout, at, width, height)[1]
    small = (room - 1) // 2
    large = room - 1 - small
    if kind == "|":
        first, at = place(layout, at + 1, large, height)
        second, at = place(layout, at, small, height)
    else:
        first, at = place(layout, at + 1, width, small)
        second, at = place(layout, at, width, large)
    return first + second, at


def pane_sizes(layout, width, height):
    return place(layout, 0, width, height)[0]
