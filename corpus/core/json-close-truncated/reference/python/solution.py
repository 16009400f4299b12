SPACE = " \t\n\r"
CLOSERS = {"[": "]", "{": "}"}


def read_string(text: str) -> tuple[str, str]:
    at = 1
    while at < len(text) and text[at] != '"':
        size = 1
        if text[at] == "\\":
            size = 6 if text[at:].startswith("\\u") else 2
        if at + size > len(text):
            return text[:at] + '"', ""
        at += size
    return text[:at] + '"', text[at + 1 :]


def read_token(text: str) -> tuple[str, str]:
    if text.startswith('"'):
        return read_string(text)
    for word in ["true", "false", "null"]:
        if text[0] == word[0]:
            return word, text[len(word) :]
    rest = text.lstrip("0123456789+-.eE")
    if not rest:
        return text.rstrip("+-.eE"), rest
    size = max(1, len(text) - len(rest))
    return text[:size], text[size:]


def close_truncated(text: str) -> str:
    done = ""
    pending = ""
    closers = ""
    key_next = False
    rest = text
    while rest:
        token, rest = read_token(rest)
        pending += token
        if token in SPACE or token == ":":
            continue
        if token in CLOSERS:
            closers = CLOSERS[token] + closers
        elif token in CLOSERS.values():
            closers = closers[1:]
        if token != "," and not (key_next and token.startswith('"')):
            done += pending
            pending = ""
        key_next = token in ("{", ",") and closers.startswith("}")
    return done + closers or "null"
