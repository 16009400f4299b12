LETTERS = list("ABCDEFGHJKLMNPRTUVWY")
REVISIONS = LETTERS + [first + second for first in LETTERS for second in LETTERS]
FOLLOWING = dict(zip(["", *REVISIONS], REVISIONS, strict=False))
DRAFTS = [str(number) for number in range(1, 100)]


def next_revision(current: str, release: bool) -> str:
    if current in FOLLOWING:
        return FOLLOWING[current] + ("" if release else ".1")
    revision, _, draft = current.partition(".")
    if revision not in REVISIONS or draft not in DRAFTS:
        raise ValueError("malformed label, or no revision left")
    if release:
        return revision
    if draft == "99":
        raise ValueError("no draft number left")
    return f"{revision}.{int(draft) + 1}"
