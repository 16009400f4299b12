def post_journal(lines):
    changes = {}
    balancing = None
    for line in lines:
        words = line.split()
        if not words:
            continue
        if len(words) == 2 and words[0] == "Bal" and balancing is None:
            balancing = words[1]
        elif len(words) == 3 and words[0] in ("Dr", "Cr") and words[2].isdigit():
            amount = int(words[2]) if words[0] == "Dr" else -int(words[2])
            changes[words[1]] = changes.get(words[1], 0) + amount
        else:
            raise ValueError("bad line")
    total = sum(changes.values())
    if balancing is not None:
        changes[balancing] = changes.get(balancing, 0) - total
    elif total != 0:
        raise ValueError("out of balance")
    return {name: change for name, change in changes.items() if change != 0}
