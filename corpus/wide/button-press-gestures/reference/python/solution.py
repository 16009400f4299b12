def gestures(edges):
    if any(edges[i] <= edges[i - 1] for i in range(1, len(edges))):
        raise ValueError("times must increase")
    found = []
    released = None
    for index in range(1, len(edges), 2):
        down, up = edges[index - 1], edges[index]
        if up - down < 20:
            continue
        if up - down >= 600:
            found.append("hold")
        elif found and found[-1] == "tap" and down - released <= 250:
            found[-1] = "double"
        else:
            found.append("tap")
        released = up
    return found
