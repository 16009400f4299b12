def capture(pattern, path):
    wanted = [part for part in pattern.split("/") if part]
    given = [part for part in path.split("/") if part]
    if len(wanted) != len(given):
        return None
    captures = {}
    for index, part in enumerate(wanted):
        segment = given[index]
        if part[0] == ":" or (part[0] == "#" and segment.isdigit()):
            captures[part[1:]] = segment
        elif part[0] == "#" or part != segment:
            return None
    return captures
