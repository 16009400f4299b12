def split_pieces(line):
    """Each piece as its kind and its text. A mark is its own kind."""
    pieces = []
    mode = None
    held = ""
    depth = 0
    escaped = False
    for char in (line + ",").elems():
        if escaped:
            held, escaped = (held + char, False)
        elif mode and char == "\\":
            escaped = True
        elif mode:
            depth += {"(": 1, ")": -1}.get(char, 0) if mode == "comment" else {'"': -1}.get(char, 0)
            if depth:
                held += char
            else:
                pieces.append((mode, held))
                mode, held = (None, "")
        elif char in ' "()<>,:;':
            if held:
                pieces.append(("atom", held))
            held = ""
            if char in '"(':
                mode, depth = ("comment" if char == "(" else "quoted", 1)
            elif char != " ":
                pieces.append((char, char))
        else:
            held += char
    if mode:
        fail("unclosed quoted string or comment")
    return pieces


def phrase(words):
    if any([kind not in ("atom", "quoted") for kind, _ in words]):
        fail("expected a word")
    return " ".join([written for _, written in words])


def read_entry(entry, comments, team):
    kinds = [kind for kind, _ in entry]
    if kinds == ["atom"]:
        name, address = ("".join(comments[:1]), entry[0][1])
    elif kinds[-3:] == ["<", "atom", ">"]:
        name, address = (phrase(entry[:-3]), entry[-2][1])
    else:
        fail("malformed entry")
    user, _, domain = address.partition("@")
    if not user or not domain or "@" in domain:
        fail("malformed address")
    return {"name": name or None, "address": user + "@" + domain.lower(), "team": team}


def parse_recipients(line):
    found = {}
    entry = []
    comments = []
    team = None
    for kind, written in split_pieces(line):
        if kind == "comment":
            if entry:
                comments.append(written)
            continue
        if kind == ":":
            if team != None or not entry:
                fail("misplaced colon")
            team = phrase(entry)
        elif kind not in (",", ";"):
            entry.append((kind, written))
            continue
        elif entry:
            recipient = read_entry(entry, comments, team)
            first = found.setdefault(recipient["address"].lower(), recipient)
            first["name"] = first["name"] or recipient["name"]
        if kind == ";":
            if team == None:
                fail("semicolon outside a team")
            team = None
        entry, comments = ([], [])
    if team != None:
        fail("unclosed team")
    return list(found.values())
