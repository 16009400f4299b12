def expand_tabs(line):
    expanded = ""
    for char in line.elems():
        expanded += " " * (4 - len(expanded) % 4) if char == "\t" else char
    return expanded
