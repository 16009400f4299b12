def classify(line: str) -> tuple[str | None, str]:
    bare = line.strip(" ").lower()
    if not bare:
        return None, bare
    if bare.startswith(("#", ";")):
        name, equals, _ = bare[1:].partition("=")
        return "disabled" if equals else None, name.strip(" ")
    if bare.startswith("[") and bare.endswith("]"):
        return "header", bare[1:-1].strip(" ")
    if "=" not in bare:
        raise ValueError("unreadable line")
    return "setting", bare.partition("=")[0].strip(" ")


def rewrite(line: str, value: str) -> str:
    head, _, tail = line.partition("=")
    old, mark, _ = tail.partition(" #")
    comment = tail[len(old.rstrip(" ")) :] if mark else ""
    return head + ("= " if head.endswith(" ") else "=") + value + comment


def set_key(lines: list[str], section: str, key: str, value: str | None) -> list[str]:
    if value is not None and (not value or "#" in value):
        raise ValueError("bad value")
    found = []
    disabled = []
    anchors = []
    inside = False
    for at, line in enumerate(lines):
        kind, name = classify(line)
        if kind == "header":
            inside = name == section.lower()
        if not inside:
            continue
        if kind in ("header", "setting"):
            anchors.append(at)
        if (kind, name) == ("setting", key.lower()):
            found.append(at)
        if (kind, name) == ("disabled", key.lower()):
            disabled.append(at)
    result = list(lines)
    if value is not None:
        entry = f"{key} = {value}"
        if found:
            last = found.pop()
            result[last] = rewrite(lines[last], value)
        elif anchors:
            after = (disabled or anchors)[-1]
            indent = len(lines[after]) - len(lines[after].lstrip(" "))
            result.insert(after + 1, " " * indent + entry)
        else:
            if lines and lines[-1].strip(" "):
                result.append("")
            result.extend([f"[{section}]", entry])
    return [line for at, line in enumerate(result) if at not in found]
