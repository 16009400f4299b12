def matches(pattern, path):
    if pattern.startswith("*"):
        return path.endswith(pattern[1:])
    return path.startswith(pattern) if pattern.endswith("/") else path == pattern

def is_watched(watches, path):
    for rule in reversed(watches):
        if matches(rule.removeprefix("!"), path):
            return not rule.startswith("!")
    return False

def is_triggered(watches, changed):
    if "" in watches or "!" in watches:
        fail("empty pattern")
    return any([is_watched(watches, path) for path in changed])
