def lines_of(commit):
    return [line.rstrip(" ") for line in commit["message"].split("\n")]


def footer_values(commit, start):
    lines = "\n".join(lines_of(commit)).rstrip("\n").split("\n")
    if "" not in lines:
        return []
    footers = lines[len(lines) - lines[::-1].index("") :]
    return [line[len(start) :] for line in footers if line.startswith(start)]


def header_kind(commit):
    """The kind of a proper header in lower case, or "!" if the header is marked as breaking."""
    head, _, subject = lines_of(commit)[0].partition(": ")
    kind, opening, rest = head.removesuffix("!").partition("(")
    scope = rest[:-1]
    if opening and (not (rest.endswith(")") and scope and (not any([char in scope for char in "():".elems()])))):
        return None
    if not subject or not kind.isalpha():
        return None
    return "!" if head.endswith("!") else kind.lower()


def level_of(commit, earlier):
    """The position of the number that the commit raises."""
    kind = header_kind(commit)
    if kind == "!" or footer_values(commit, "BREAKING CHANGE: "):
        return 0
    if kind == "feat":
        return 1
    if kind in ("fix", "perf") or any([target not in earlier for target in footer_values(commit, "Reverts: ")]):
        return 2
    return None


def parse_version(version):
    parts = version.split(".")
    if len(parts) != 3 or not all([part.isdigit() and part == str(int(part)) for part in parts]):
        fail("malformed version")
    return [int(part) for part in parts]


def next_release(current, commits):
    numbers = parse_version(current)
    ids = [commit["id"] for commit in commits]
    cancelled = []
    levels = []
    overrides = []
    for at, commit in reversed(list(enumerate(commits))):
        if commit["id"] in cancelled:
            continue
        cancelled.extend(footer_values(commit, "Reverts: "))
        for value in reversed(footer_values(commit, "Release-As: ")):
            overrides.append({"version": value, "because": [commit["id"]]})
        level = level_of(commit, ids[:at])
        if level != None:
            levels.append((level if numbers[0] else min(level + 1, 2), commit["id"]))
    due = None
    if levels:
        top = min([level for level, _ in levels])
        raised = numbers[:top] + [numbers[top] + 1] + [0] * (2 - top)
        due = {
            "version": ".".join([str(number) for number in raised]),
            "because": [name for level, name in reversed(levels) if level == top],
        }
    if not overrides:
        return due
    asked = parse_version(overrides[0]["version"])
    if asked <= numbers or (due and asked < parse_version(due["version"])):
        fail("the override is too low")
    return overrides[0]
