def author_list(names, most):
    if not names:
        return "Anon."
    if len(names) > most:
        return names[0] + " et al."
    if len(names) == 1:
        return names[0]
    return ", ".join(names[:-1]) + " & " + names[-1]
