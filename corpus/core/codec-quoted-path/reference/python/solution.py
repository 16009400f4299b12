ESCAPES = {"n": "\n", "t": "\t", '"': '"', "\\": "\\"}


def unquote_path(printed: str) -> str:
    if not printed.startswith('"'):
        return printed
    name = ""
    rest = printed[1:]
    while rest != '"':
        if rest[:1] in ("", '"'):
            raise ValueError("the closing quote is missing or early")
        if rest[0] != "\\":
            name, rest = name + rest[0], rest[1:]
        elif rest[1:2] in ESCAPES:
            name, rest = name + ESCAPES[rest[1]], rest[2:]
        elif rest[1:4].isdigit() and 1 <= int(rest[1:4], 8) <= 127:
            name, rest = name + chr(int(rest[1:4], 8)), rest[4:]
        else:
            raise ValueError("bad escape")
    return name
