ESCAPES = {'"': '\\"', "\\": "\\\\", "\n": "\\n", "\r": "\\r", "\t": "\\t"}
HEX = "0123456789abcdef"


def quote_for_script(text: str) -> str:
    body = ""
    for char in text:
        code = ord(char)
        if char in ESCAPES:
            body += ESCAPES[char]
        elif code < 32 or code == 127:
            body += "\\u00" + HEX[code // 16] + HEX[code % 16]
        else:
            body += char
    return '"' + body.replace("</", "<\\/").replace("<!", "\\u003c!") + '"'
