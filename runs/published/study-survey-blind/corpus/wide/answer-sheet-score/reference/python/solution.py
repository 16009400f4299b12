def sheet_score(key, answers):
    if len(key) != len(answers):
        raise ValueError("wrong length")
    total = 0
    for right, given in zip(key.lower(), answers.lower(), strict=False):
        if right in ("*", given):
            total += 3
        elif given != "-":
            total -= 1
    return max(total, 0)
