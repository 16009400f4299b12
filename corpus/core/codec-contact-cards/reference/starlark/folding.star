def unfold(source):
    lines = []
    for physical in source.split("\n"):
        line = physical.removesuffix("\r")
        if line.startswith((" ", "\t")):
            if not lines:
                fail("nothing to continue")
            lines[-1] += line[1:]
        elif line:
            lines.append(line)
    return lines


def split_pairs(line):
    """The characters of a line, each backslash joined with the one after it."""
    units = []
    for char in line.elems():
        if units and units[-1] == "\\":
            units[-1] += char
        else:
            units.append(char)
    return units


def fold(line, width):
    lines = [""]
    for unit in split_pairs(line):
        if len(lines[-1]) + len(unit) > width:
            lines.append(" ")
        lines[-1] += unit
    return lines
