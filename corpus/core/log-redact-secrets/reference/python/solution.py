def normal(name: str) -> str:
    return "_" + name.lower().replace("-", "_")


def cut(text: str, stops: str) -> tuple[str, str]:
    for at, char in enumerate(text):
        if char in stops:
            return text[:at], text[at:]
    return text, ""


def cut_word(text: str) -> tuple[str, str]:
    for at, char in enumerate(text):
        if not (char.isalnum() or char in "_-"):
            return text[:at], text[at:]
    return text, ""


def mask_address(text: str) -> tuple[str, str]:
    authority, rest = cut(text, "/ ")
    login, _, host = authority.rpartition("@")
    user, colon, _ = login.partition(":")
    return f"{user}:***@{host}" if colon else authority, rest


def mask_secret(text: str) -> tuple[str, str]:
    rest = text[1:].lstrip(" ") if text.startswith(":") else text[1:]
    if rest.startswith(("Bearer ", "Basic ")):
        rest = rest.partition(" ")[2]
    kept = text[: len(text) - len(rest)]
    if rest.startswith('"'):
        end = 1
        while end < len(rest) and rest[end] != '"':
            end += 2 if rest[end] == "\\" else 1
        kept, value, rest = kept + '"', rest[1:end], rest[end:]
    else:
        value, rest = cut(rest, " &,;")
    return kept + ("***" if value else ""), rest


def mask_card(word: str) -> str:
    digits = word.replace("-", "")
    if not (digits.isdigit() and 13 <= len(digits) <= 19):
        return word
    masked = ""
    for char in word:
        masked += "*" if char != "-" and masked.count("*") < len(digits) - 4 else char
    return masked


def redact_line(line: str, secrets: list[str]) -> str:
    result = ""
    rest = line
    while rest:
        word, rest = cut_word(rest)
        if not word:
            piece, rest = rest[0], rest[1:]
        elif rest.startswith("://"):
            authority, rest = mask_address(rest[3:])
            piece = word + "://" + authority
        elif rest.startswith(("=", ":")) and any(normal(word).endswith(normal(name)) for name in secrets):
            masked, rest = mask_secret(rest)
            piece = word + masked
        else:
            piece = mask_card(word)
        result += piece
    return result
