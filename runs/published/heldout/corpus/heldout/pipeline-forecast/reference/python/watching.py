def matches(pattern: str, path: str) -> bool:
    if pattern.startswith("*"):
        return path.endswith(pattern[1:])
    return path.startswith(pattern) if pattern.endswith("/") else path == pattern


def is_triggered(watches: list[str], changed: list[str]) -> bool:
    if "" in watches or "!" in watches:
        raise ValueError("empty pattern")
    watched = {}
    for rule in watches:
        for path in changed:
            if matches(rule.removeprefix("!"), path):
                watched[path] = not rule.startswith("!")
    return any(watched.values())
