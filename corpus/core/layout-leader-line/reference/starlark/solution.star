def leader_line(title, label, width):
    last = width - len(label)
    if last < 2:
        fail("no room for the title")
    shown = title[: last - 1].rstrip(" ")
    inner = "".join([" " if column % 2 else "." for column in range(len(shown) + 2, last)])
    if inner.count(".") == 1:
        inner = inner.replace(".", " ")
    return (shown + " " + inner + " ")[:last] + label
