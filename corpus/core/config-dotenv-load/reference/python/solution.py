from typing import TypedDict


class Env(TypedDict):
    variables: dict[str, str]


def checked(name: str) -> str:
    if not name.replace("_", "a").isalnum() or name[0].isdigit():
        raise ValueError("bad name")
    return name


def read_piece(text: str, known: dict[str, str]) -> tuple[str, str]:
    if not text.startswith("${"):
        return text[0], text[1:]
    inside, brace, rest = text[2:].partition("}")
    if not brace:
        raise ValueError("unclosed reference")
    name, _, other = inside.partition(":-")
    return known.get(checked(name)) or other, rest


def read_value(raw: str, known: dict[str, str]) -> str:
    rest = raw.lstrip(" ")
    value = ""
    if rest.startswith("'"):
        value, quote, rest = rest[1:].partition("'")
    elif rest.startswith('"'):
        rest = rest[1:]
        while rest and not rest.startswith('"'):
            if rest.startswith("\\"):
                piece, rest = rest[1:2].replace("n", "\n"), rest[2:]
            else:
                piece, rest = read_piece(rest, known)
            value += piece
        quote, rest = rest[:1], rest[1:]
    else:
        rest = raw.partition(" #")[0].strip(" ")
        while rest:
            piece, rest = read_piece(rest, known)
            value += piece
        return value
    if not quote or rest.partition("#")[0].strip(" "):
        raise ValueError("bad quoting")
    return value


def load_dotenv(text: str, env: Env) -> dict[str, str]:
    added: dict[str, str] = {}
    for raw in text.split("\n"):
        line = raw.strip(" \r")
        if not line or line.startswith("#"):
            continue
        head, equals, tail = line.removeprefix("export ").partition("=")
        if not equals:
            raise ValueError("no assignment")
        name = checked(head.strip(" "))
        value = read_value(tail, added | env["variables"])
        if name not in env["variables"]:
            added[name] = value
    return added
