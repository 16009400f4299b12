MAX_STEPS = 1000000


def is_word_char(char):
    return char.isalnum() or char in "-_."


def split_header(header):
    """Each piece as its kind and its text, or None if a target or a quoted value is not closed."""
    pieces = []
    closer = None
    held = ""
    escaped = False
    for char in (header + ",").elems():
        if escaped:
            held, escaped = (held + char, False)
        elif char == closer:
            pieces.append((char, held))
            closer, held = (None, "")
        elif closer == '"' and char == "\\":
            escaped = True
        elif closer or is_word_char(char):
            held += char
        else:
            if held:
                pieces.append(("w", held))
            closer, held = ({"<": ">", '"': '"'}.get(char), "")
            if char not in '<" ':
                pieces.append((char if char in ",;=" else "?", char))
    return None if closer else pieces


def split_at(pieces, mark):
    runs = [[]]
    for piece in pieces:
        if piece[0] == mark:
            runs.append([])
        else:
            runs[-1].append(piece)
    return runs


def next_targets(header):
    pieces = split_header(header)
    if pieces == None:
        return None
    targets = []
    for link in split_at(pieces, ","):
        if not link:
            continue
        runs = split_at(link, ";")
        shapes = ["".join([kind for kind, _ in run]) for run in runs]
        if shapes[0] != ">" or any([shape not in ("w", "w=w", 'w="') for shape in shapes[1:]]):
            return None
        values = {}
        for run in runs[1:]:
            values.setdefault(run[0][1].lower(), "".join([written for _, written in run[2:]]))
        if "anchor" not in values and "rel" in values and ("next" in values["rel"].lower().split(" ")):
            targets.append(link[0][1])
    return targets


def origin(url):
    return "/".join(url.split("/")[:3])


def resolve(url, target):
    plain = url.partition("?")[0]
    if target.startswith("https://"):
        return target
    if target.startswith("/"):
        return origin(url) + target
    if target.startswith("?"):
        return plain + target
    return plain[: plain.rfind("/") + 1] + target if target else url


def fetch_pages(start_url, secret, limit, http):
    bodies = []
    requests = []
    url = start_url
    outcome = None
    for _ in range(MAX_STEPS):
        if outcome:
            break
        if url in [request["url"] for request in requests]:
            outcome = "loop"
        elif len(requests) == limit:
            outcome = "limit"
        else:
            headers = {"Authorization": "Bearer " + secret} if origin(url) == origin(start_url) else {}
            requests.append({"method": "GET", "url": url, "headers": headers, "body": ""})
            replies = [reply for reply in http["replies"] if reply["url"] == url]
            if not replies or replies[0]["status"] != 200:
                outcome = "failed"
                continue
            bodies.append(replies[0]["body"])
            targets = next_targets(
                "".join([value for name, value in replies[0]["headers"].items() if name.lower() == "link"])
            )
            if targets:
                url = resolve(url, targets[0].partition("#")[0])
            else:
                outcome = "malformed" if targets == None else "done"
    return {"outcome": outcome, "bodies": bodies, "requests": requests}
