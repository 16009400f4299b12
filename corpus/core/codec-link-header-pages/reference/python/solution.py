from typing import TypedDict


class HttpReply(TypedDict):
    url: str
    status: int
    headers: dict[str, str]
    body: str


class Http(TypedDict):
    replies: list[HttpReply]


class HttpRequest(TypedDict):
    method: str
    url: str
    headers: dict[str, str]
    body: str


class Listing(TypedDict):
    outcome: str
    bodies: list[str]
    requests: list[HttpRequest]


def is_word_char(char: str) -> bool:
    return char.isalnum() or char in "-_."


def split_header(header: str) -> list[tuple[str, str]] | None:
    """Each piece as its kind and its text, or None if a target or a quoted value is not closed."""
    pieces: list[tuple[str, str]] = []
    closer = None
    held = ""
    escaped = False
    for char in header + ",":
        if escaped:
            held, escaped = held + char, False
        elif char == closer:
            pieces.append((char, held))
            closer, held = None, ""
        elif closer == '"' and char == "\\":
            escaped = True
        elif closer or is_word_char(char):
            held += char
        else:
            if held:
                pieces.append(("w", held))
            closer, held = {"<": ">", '"': '"'}.get(char), ""
            if char not in '<" ':
                pieces.append((char if char in ",;=" else "?", char))
    return None if closer else pieces


def split_at(pieces: list[tuple[str, str]], mark: str) -> list[list[tuple[str, str]]]:
    runs: list[list[tuple[str, str]]] = [[]]
    for piece in pieces:
        if piece[0] == mark:
            runs.append([])
        else:
            runs[-1].append(piece)
    return runs


def next_targets(header: str) -> list[str] | None:
    pieces = split_header(header)
    if pieces is None:
        return None
    targets = []
    for link in split_at(pieces, ","):
        if not link:
            continue
        runs = split_at(link, ";")
        shapes = ["".join([kind for kind, _ in run]) for run in runs]
        if shapes[0] != ">" or any(shape not in ("w", "w=w", 'w="') for shape in shapes[1:]):
            return None
        values: dict[str, str] = {}
        for run in runs[1:]:
            values.setdefault(run[0][1].lower(), "".join([written for _, written in run[2:]]))
        if "anchor" not in values and "rel" in values and "next" in values["rel"].lower().split(" "):
            targets.append(link[0][1])
    return targets


def origin(url: str) -> str:
    return "/".join(url.split("/")[:3])


def resolve(url: str, target: str) -> str:
    plain = url.partition("?")[0]
    if target.startswith("https://"):
        return target
    if target.startswith("/"):
        return origin(url) + target
    if target.startswith("?"):
        return plain + target
    return plain[: plain.rfind("/") + 1] + target if target else url


def fetch_pages(start_url: str, secret: str, limit: int, http: Http) -> Listing:
    bodies = []
    requests: list[HttpRequest] = []
    url = start_url
    outcome = None
    while not outcome:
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
                outcome = "malformed" if targets is None else "done"
    return {"outcome": outcome, "bodies": bodies, "requests": requests}
