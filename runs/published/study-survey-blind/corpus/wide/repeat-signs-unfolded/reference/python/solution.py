def sequence(form, at):
    played = ""
    while at < len(form) and form[at] != ")":
        if form[at] == "(":
            part, at = sequence(form, at + 1)
            if at == len(form):
                raise ValueError("unclosed group")
        elif form[at].isupper():
            part = form[at]
        else:
            raise ValueError("unexpected character")
        at += 1
        if at < len(form) and form[at] in "123456789":
            part *= int(form[at])
            at += 1
        played += part
    return played, at


def unfold_form(form):
    played, at = sequence(form, 0)
    if at != len(form):
        raise ValueError("unopened group")
    return played
