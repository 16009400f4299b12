def size_rank(label):
    label = label.upper()
    if label == "M":
        return 0
    if not label.endswith(("S", "L")):
        return None
    prefix = label[:-1]
    if prefix == "X" * len(prefix):
        steps = len(prefix) + 1
    elif prefix[0] in "23456789" and prefix[1:] == "X":
        steps = int(prefix[0]) + 1
    else:
        return None
    return steps if label[-1] == "L" else -steps
