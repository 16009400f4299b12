ESCAPES = {'"': '"', "\\": "\\", "n": "\n", "t": "\t"}


def read_quoted(text: str) -> tuple[str, str]:
    value = ""
    escaped = False
    for at, char in enumerate(text):
        if escaped:
            value += ESCAPES.get(char, "\\" + char)
            escaped = False
        elif char == "\\":
            escaped = True
        elif char == '"':
            return value, text[at + 1 :]
        else:
            value += char
    raise ValueError("unclosed quote")


def read_item(text: str) -> tuple[str, str | None, str]:
    item, _, rest = text.partition(" ")
    if item == "--":
        return "msg", rest.lstrip(" "), ""
    key, equals, value = item.partition("=")
    if not key or not all(char.isalnum() or char in "_.-" for char in key):
        raise ValueError("bad key")
    if value.startswith('"'):
        value, rest = read_quoted(text[len(key) + 2 :])
        if rest and not rest.startswith(" "):
            raise ValueError("text after a closing quote")
        return key, value, rest
    if '"' in value:
        raise ValueError("quote in a bare value")
    return key, value if equals and value != "-" else None, rest


def parse_pairs(line: str) -> list[tuple[str, str | None]]:
    pairs: dict[str, str | None] = {}
    rest = line.strip(" ")
    while rest not in ("", "--"):
        key, value, rest = read_item(rest)
        pairs[key] = pairs.get(key) if value is None else value
        rest = rest.lstrip(" ")
    return list(pairs.items())
