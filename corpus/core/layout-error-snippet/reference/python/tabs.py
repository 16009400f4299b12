def expand_tabs(line: str) -> str:
    expanded = ""
    for char in line:
        expanded += " " * (4 - len(expanded) % 4) if char == "\t" else char
    return expanded
