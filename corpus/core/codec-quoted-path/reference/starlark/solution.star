MAX_STEPS = 1000000
ESCAPES = {"n": "\n", "t": "\t", '"': '"', "\\": "\\"}


def unquote_path(printed):
    if not printed.startswith('"'):
        return printed
    name = ""
    rest = printed[1:]
    for _ in range(MAX_STEPS):
        if rest == '"':
            break
        if rest[:1] in ("", '"'):
            fail("the closing quote is missing or early")
        if rest[0] != "\\":
            name, rest = (name + rest[0], rest[1:])
        elif rest[1:2] in ESCAPES:
            name, rest = (name + ESCAPES[rest[1]], rest[2:])
        elif rest[1:4].isdigit() and (1 <= int(rest[1:4], 8) and int(rest[1:4], 8) <= 127):
            name, rest = (name + chr(int(rest[1:4], 8)), rest[4:])
        else:
            fail("bad escape")
    return name
