def spoken(line):
    kept = ""
    aside = False
    for character in line:
        aside = aside or character == "("
        kept += " " if aside else character
        aside = aside and character != ")"
    return kept


def words_by_role(script):
    counts = {}
    role = None
    for line in script.split("\n"):
        name, colon, rest = line.partition(":")
        if colon and name.isalpha() and name.isupper():
            role = name
            line = rest
        if role is not None:
            counts[role] = counts.get(role, 0) + len(spoken(line).split())
    return counts
