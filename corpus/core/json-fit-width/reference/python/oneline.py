from splitter import SPACE, split_items, split_outside


def rank(key: str, first_keys: list[str]) -> tuple[int, str]:
    name = key[1:-1]
    return first_keys.index(name) if name in first_keys else len(first_keys), name


def labelled_items(value: str, first_keys: list[str]) -> list[tuple[str, str]]:
    if not value.startswith("{"):
        return [("", item) for item in split_items(value)]
    members = [split_outside(item, ":") for item in split_items(value)]
    return [(key + ": ", item) for key, item in sorted(members, key=lambda member: rank(member[0], first_keys))]


def one_line(text: str, first_keys: list[str]) -> str:
    value = text.strip(SPACE)
    body = ", ".join(label + one_line(item, first_keys) for label, item in labelled_items(value, first_keys))
    if value.startswith("{"):
        return "{ " + body + " }" if body else "{}"
    return "[" + body + "]" if value.startswith("[") else value
