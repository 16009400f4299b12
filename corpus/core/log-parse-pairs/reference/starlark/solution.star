ESCAPES = {'"': '"', "\\": "\\", "n": "\n", "t": "\t"}

def read_quoted(text):
    value = ""
    escaped = False
    for at, char in enumerate(text.elems()):
        if escaped:
            value += ESCAPES.get(char, "\\" + char)
            escaped = False
        elif char == "\\":
            escaped = True
        elif char == '"':
            return (value, text[at + 1 :])
        else:
            value += char
    fail("unclosed quote")

def read_item(text):
    item, _, rest = text.partition(" ")
    if item == "--":
        return ("msg", rest.lstrip(" "), "")
    key, equals, value = item.partition("=")
    if not key or not all([char.isalnum() or char in "_.-" for char in key.elems()]):
        fail("bad key")
    if value.startswith('"'):
        value, rest = read_quoted(text[len(key) + 2 :])
        if rest and (not rest.startswith(" ")):
            fail("text after a closing quote")
        return (key, value, rest)
    if '"' in value:
        fail("quote in a bare value")
    return (key, value if equals and value != "-" else None, rest)

def parse_pairs(line):
    pairs = {}
    rest = line.strip(" ")
    for _ in range(1 << 30):
        if not rest not in ("", "--"):
            break
        key, value, rest = read_item(rest)
        pairs[key] = pairs.get(key) if value == None else value
        rest = rest.lstrip(" ")
    return list(pairs.items())
