def fits(pattern, path):
    if pattern.startswith("*"):
        return path.endswith(pattern[1:])
    if pattern.endswith("/"):
        return path.startswith(pattern)
    return path == pattern


def owners_of(rules, path):
    for rule in reversed(rules):
        if fits(rule["pattern"], path):
            return sorted(set(rule["owners"]))
    return []
