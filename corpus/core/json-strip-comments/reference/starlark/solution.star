def string_length(text):
    at = 1
    for _ in range(1 << 30):
        if not (at < len(text) and text[at] != '"'):
            break
        at += 2 if text[at] == "\\" else 1
    if at >= len(text) or "\n" in text[:at]:
        fail("unclosed string")
    return at + 1

def comment_at(text, at):
    rest = text[at:]
    if rest.startswith("/*"):
        body, end, _ = rest[2:].partition("*/")
        if not end:
            fail("unclosed comment")
        return "/*" + body + end
    first_on_line = not text[:at].split("\n")[-1].strip(" \t")
    if rest.startswith("//") or (rest.startswith("#") and first_on_line):
        return rest.partition("\n")[0]
    return ""

def strip_comments(text):
    pieces = []
    solid = []
    at = 0
    for _ in range(1 << 30):
        if at >= len(text):
            break
        comment = comment_at(text, at)
        if comment:
            piece = "".join([comment[i] if comment[i] in "\n\r\t" else " " for i in range(len(comment))])
        else:
            piece = text[at : at + string_length(text[at:])] if text[at] == '"' else text[at]
        if piece.strip(" \t\n\r"):
            solid.append((len(pieces), piece))
        pieces.append(piece)
        at += len(piece)
    for (_, before), (place, piece), (_, after) in zip(solid, solid[1:], solid[2:]):
        if piece == "," and after in ("]", "}") and (before not in ("[", "{", ",", ":")):
            pieces[place] = " "
    return "".join(pieces)
