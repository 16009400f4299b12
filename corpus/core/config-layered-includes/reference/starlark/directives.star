OPERATORS = {"+": "append", "?": "suggest"}

def parse_directives(text):
    directives = []
    section = ""
    for raw in text.split("\n"):
        line = raw.strip(" ")
        if not line or line.startswith("#"):
            continue
        if line.startswith("[") and line.endswith("]"):
            section = line[1:-1].strip(" ")
        elif line.startswith(("@include ", "@optional ")):
            action, _, target = line[1:].partition(" ")
            directives.append({"action": action, "key": "", "value": target.strip(" ")})
        else:
            head, equals, value = line.partition("=")
            action = OPERATORS.get(head[-1:], "set")
            name = (head if action == "set" else head[:-1]).strip(" ")
            if not equals or not name:
                fail("unreadable line")
            key = "%s.%s" % (section, name) if section else name
            directives.append({"action": action, "key": key.lower(), "value": value.strip(" ")})
    return directives
