MARKS = "{}[]:,"
SPACE = " \t\n\r"

def string_length(text):
    at = 1
    for _ in range(1 << 30):
        if not (at < len(text) and text[at] != '"'):
            break
        at += 2 if text[at] == "\\" else 1
    if not text[at:]:
        fail("unclosed string")
    return at + 1

def word_length(text):
    word = ""
    for char in text.elems():
        if char in MARKS + SPACE + '"':
            break
        word += char
    digits = word.removeprefix("-")
    number = digits == "0" or (digits.isdigit() and (not digits.startswith("0")))
    if not number and word not in ("true", "false", "null"):
        fail("unknown word")
    return len(word)

def scan_json(text):
    tokens = []
    rest = text.lstrip(SPACE)
    for _ in range(1 << 30):
        if not rest:
            break
        if rest[0] in MARKS:
            size = 1
        elif rest[0] == '"':
            size = string_length(rest)
        else:
            size = word_length(rest)
        tokens.append(rest[:size])
        rest = rest[size:].lstrip(SPACE)
    return tokens
