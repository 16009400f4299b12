def checked(name):
    if not name.replace("_", "a").isalnum() or name[0].isdigit():
        fail("bad name")
    return name

def read_piece(text, known):
    if not text.startswith("${"):
        return (text[0], text[1:])
    inside, brace, rest = text[2:].partition("}")
    if not brace:
        fail("unclosed reference")
    name, _, other = inside.partition(":-")
    return (known.get(checked(name)) or other, rest)

def read_value(raw, known):
    rest = raw.lstrip(" ")
    value = ""
    if rest.startswith("'"):
        value, quote, rest = rest[1:].partition("'")
    elif rest.startswith('"'):
        rest = rest[1:]
        for _ in range(1 << 30):
            if not (rest and (not rest.startswith('"'))):
                break
            if rest.startswith("\\"):
                piece, rest = (rest[1:2].replace("n", "\n"), rest[2:])
            else:
                piece, rest = read_piece(rest, known)
            value += piece
        quote, rest = (rest[:1], rest[1:])
    else:
        rest = raw.partition(" #")[0].strip(" ")
        for _ in range(1 << 30):
            if not rest:
                break
            piece, rest = read_piece(rest, known)
            value += piece
        return value
    if not quote or rest.partition("#")[0].strip(" "):
        fail("bad quoting")
    return value

def load_dotenv(text, env):
    added = {}
    for raw in text.split("\n"):
        line = raw.strip(" \r")
        if not line or line.startswith("#"):
            continue
        head, equals, tail = line.removeprefix("export ").partition("=")
        if not equals:
            fail("no assignment")
        name = checked(head.strip(" "))
        value = read_value(tail, added | env["variables"])
        if name not in env["variables"]:
            added[name] = value
    return added
