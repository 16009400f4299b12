load("lexemes.star", "MARKS", "scan_json")
CLOSERS = {"{": "}", "[": "]"}

def take(tokens):
    if not tokens:
        fail("the text ends too soon")
    return tokens.pop(0)

def read_value(tokens):
    opener = take(tokens)
    children = []
    if opener not in CLOSERS:
        if opener in MARKS:
            fail("missing value")
        return children
    for _ in range(1 << 30):
        if not tokens[:1] != [CLOSERS[opener]]:
            break
        if children and take(tokens) != ",":
            fail("missing comma")
        key = ""
        if opener == "{":
            key = take(tokens)
            if key[0] != '"' or take(tokens) != ":" or key in dict(children):
                fail("bad key")
        before = list(tokens)
        read_value(tokens)
        children.append((key, "".join(before[: len(before) - len(tokens)])))
    take(tokens)
    return children

def child_nodes(text):
    tokens = scan_json(text)
    children = read_value(tokens)
    if tokens:
        fail("text after the value")
    return children
