SPACE = " \t\n\r"

def split_outside(text, separator):
    parts = [""]
    depth = 0
    quoted = False
    escaped = False
    for char in text.elems():
        if escaped:
            escaped = False
        elif char == '"':
            quoted = not quoted
        elif quoted:
            escaped = char == "\\"
        elif char in "[{":
            depth += 1
        elif char in "]}":
            depth -= 1
        elif char == separator and depth == 0:
            parts.append("")
            continue
        parts[-1] += char
    return [part.strip(SPACE) for part in parts]

def split_items(text):
    value = text.strip(SPACE)
    if value[0] not in "[{":
        return []
    return [item for item in split_outside(value[1:-1], ",") if item]
