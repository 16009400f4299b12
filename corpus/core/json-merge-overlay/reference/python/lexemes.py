MARKS = "{}[]:,"
SPACE = " \t\n\r"


def string_length(text: str) -> int:
    at = 1
    while at < len(text) and text[at] != '"':
        at += 2 if text[at] == "\\" else 1
    if not text[at:]:
        raise ValueError("unclosed string")
    return at + 1


def word_length(text: str) -> int:
    word = ""
    for char in text:
        if char in MARKS + SPACE + '"':
            break
        word += char
    digits = word.removeprefix("-")
    number = digits == "0" or (digits.isdigit() and not digits.startswith("0"))
    if not number and word not in ("true", "false", "null"):
        raise ValueError("unknown word")
    return len(word)


def scan_json(text: str) -> list[str]:
    tokens = []
    rest = text.lstrip(SPACE)
    while rest:
        if rest[0] in MARKS:
            size = 1
        elif rest[0] == '"':
            size = string_length(rest)
        else:
            size = word_length(rest)
        tokens.append(rest[:size])
        rest = rest[size:].lstrip(SPACE)
    return tokens
