from stitches import stitch_effect


def row_effect(row):
    outer = []
    used = 0
    made = 0
    for token in row.split():
        if token == "[":
            outer.append((used, made))
            used = 0
            made = 0
        elif token.startswith("]") and token[1:].isdigit() and outer:
            used_before, made_before = outer.pop()
            used = used_before + used * int(token[1:])
            made = made_before + made * int(token[1:])
        else:
            uses, makes = stitch_effect(token)
            used += uses
            made += makes
    if outer:
        raise ValueError("unclosed group")
    return used, made
