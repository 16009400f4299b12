from lexemes import MARKS, scan_json

CLOSERS = {"{": "}", "[": "]"}


def take(tokens: list[str]) -> str:
    if not tokens:
        raise ValueError("the text ends too soon")
    return tokens.pop(0)


def read_value(tokens: list[str]) -> list[tuple[str, str]]:
    opener = take(tokens)
    children: list[tuple[str, str]] = []
    if opener not in CLOSERS:
        if opener in MARKS:
            raise ValueError("missing value")
        return children
    while tokens[:1] != [CLOSERS[opener]]:
        if children and take(tokens) != ",":
            raise ValueError("missing comma")
        key = ""
        if opener == "{":
            key = take(tokens)
            if key[0] != '"' or take(tokens) != ":" or key in dict(children):
                raise ValueError("bad key")
        before = list(tokens)
        read_value(tokens)
        children.append((key, "".join(before[: len(before) - len(tokens)])))
    take(tokens)
    return children


def child_nodes(text: str) -> list[tuple[str, str]]:
    tokens = scan_json(text)
    children = read_value(tokens)
    if tokens:
        raise ValueError("text after the value")
    return children
