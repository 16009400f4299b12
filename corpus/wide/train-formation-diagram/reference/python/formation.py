def read_group(text, pos):
    result = ""
    while pos < len(text) and text[pos] != ")":
        if text[pos] == "(":
            part, pos = read_group(text, pos + 1)
        else:
            part = text[pos]
        pos += 1
        if text.startswith("'", pos):
            part = part[::-1]
            pos += 1
        result += part
    return result, pos


def expand_formation(text):
    return read_group(text, 0)[0]
