def prompt_status(branch, commit, ahead, behind, dirty):
    text = "@" + commit[:7] if branch is None else branch
    if dirty:
        text += "*"
    if branch is not None:
        if ahead > 0:
            text += f" +{ahead}"
        if behind > 0:
            text += f" -{behind}"
    return f"({text})"
