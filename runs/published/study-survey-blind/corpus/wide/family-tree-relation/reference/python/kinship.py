from lineage import ancestors


def named(up, down):
    if up == 0:
        return "ancestor" if down else "self"
    if down == 0:
        return "descendant"
    if up == down == 1:
        return "sibling"
    return f"kin {min(up, down)}+{abs(up - down)}"


def relation(mothers, first, second):
    other_line = [second, *ancestors(mothers, second)]
    for up, person in enumerate([first, *ancestors(mothers, first)]):
        if person in other_line:
            return named(up, other_line.index(person))
    return None
