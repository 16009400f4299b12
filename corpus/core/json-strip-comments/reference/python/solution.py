def string_length(text: str) -> int:
    at = 1
    while at < len(text) and text[at] != '"':
        at += 2 if text[at] == "\\" else 1
    if at >= len(text) or "\n" in text[:at]:
        raise ValueError("unclosed string")
    return at + 1


def comment_at(text: str, at: int) -> str:
    rest = text[at:]
    if rest.startswith("/*"):
        body, end, _ = rest[2:].partition("*/")
        if not end:
            raise ValueError("unclosed comment")
        return "/*" + body + end
    first_on_line = not text[:at].split("\n")[-1].strip(" \t")
    if rest.startswith("//") or (rest.startswith("#") and first_on_line):
        return rest.partition("\n")[0]
    return ""


def strip_comments(text: str) -> str:
    pieces: list[str] = []
    solid = []
    at = 0
    while at < len(text):
        comment = comment_at(text, at)
        if comment:
            piece = "".join(comment[i] if comment[i] in "\n\r\t" else " " for i in range(len(comment)))
        else:
            piece = text[at : at + string_length(text[at:])] if text[at] == '"' else text[at]
        if piece.strip(" \t\n\r"):
            solid.append((len(pieces), piece))
        pieces.append(piece)
        at += len(piece)
    for (_, before), (place, piece), (_, after) in zip(solid, solid[1:], solid[2:], strict=False):
        if piece == "," and after in ("]", "}") and before not in ("[", "{", ",", ":"):
            pieces[place] = " "
    return "".join(pieces)
