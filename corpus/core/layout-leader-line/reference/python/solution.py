def leader_line(title: str, label: str, width: int) -> str:
    last = width - len(label)
    if last < 2:
        raise ValueError("no room for the title")
    shown = title[: last - 1].rstrip(" ")
    inner = "".join(" " if column % 2 else "." for column in range(len(shown) + 2, last))
    if inner.count(".") == 1:
        inner = inner.replace(".", " ")
    return (shown + " " + inner + " ")[:last] + label
