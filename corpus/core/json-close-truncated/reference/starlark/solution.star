SPACE = " \t\n\r"
CLOSERS = {"[": "]", "{": "}"}

def read_string(text):
    at = 1
    for _ in range(1 << 30):
        if not (at < len(text) and text[at] != '"'):
            break
        size = 1
        if text[at] == "\\":
            size = 6 if text[at:].startswith("\\u") else 2
        if at + size > len(text):
            return (text[:at] + '"', "")
        at += size
    return (text[:at] + '"', text[at + 1 :])

def read_token(text):
    if text.startswith('"'):
        return read_string(text)
    for word in ["true", "false", "null"]:
        if text[0] == word[0]:
            return (word, text[len(word) :])
    rest = text.lstrip("0123456789+-.eE")
    if not rest:
        return (text.rstrip("+-.eE"), rest)
    size = max(1, len(text) - len(rest))
    return (text[:size], text[size:])

def close_truncated(text):
    done = ""
    pending = ""
    closers = ""
    key_next = False
    rest = text
    for _ in range(1 << 30):
        if not rest:
            break
        token, rest = read_token(rest)
        pending += token
        if token in SPACE or token == ":":
            continue
        if token in CLOSERS:
            closers = CLOSERS[token] + closers
        elif token in CLOSERS.values():
            closers = closers[1:]
        if token != "," and (not (key_next and token.startswith('"'))):
            done += pending
            pending = ""
        key_next = token in ("{", ",") and closers.startswith("}")
    return done + closers or "null"
