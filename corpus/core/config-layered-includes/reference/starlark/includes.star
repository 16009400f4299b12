load("directives.star", "parse_directives")

def resolve_path(including, target):
    parts = [] if target.startswith("/") else including.split("/")[:-1]
    for part in target.split("/"):
        if part == "..":
            if not parts:
                fail("above the root")
            parts.pop()
        elif part not in ("", "."):
            parts.append(part)
    return "/".join(parts)

def carry_out(files, path, parents, settings):
    if path not in files["contents"] or path in parents:
        fail("missing or circular include")
    for directive in parse_directives(files["contents"][path]):
        action, key, value = (directive["action"], directive["key"], directive["value"])
        if not key:
            target = resolve_path(path, value)
            if action == "include" or target in files["contents"]:
                carry_out(files, target, parents + [path], settings)
        elif action == "append" and settings.get(key):
            settings[key] += "," + value
        elif action != "suggest" or key not in settings:
            settings[key] = value

def collect_settings(files, entry):
    settings = {}
    carry_out(files, entry, [], settings)
    return settings
