def pseudo_translate(message):
    text = ""
    inside = False
    for c in message:
        if c in "{}":
            inside = c == "{"
        text += c.upper() * 2 if not inside and c in "aeiouAEIOU" else c
    return "[" + text.ljust(8, "~") + "]"
