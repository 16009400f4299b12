LETTERS = list("ABCDEFGHJKLMNPRTUVWY".elems())
REVISIONS = LETTERS + [first + second for first in LETTERS for second in LETTERS]
FOLLOWING = dict(zip([""] + REVISIONS, REVISIONS))
DRAFTS = [str(number) for number in range(1, 100)]

def next_revision(current, release):
    if current in FOLLOWING:
        return FOLLOWING[current] + ("" if release else ".1")
    revision, _, draft = current.partition(".")
    if revision not in REVISIONS or draft not in DRAFTS:
        fail("malformed label, or no revision left")
    if release:
        return revision
    if draft == "99":
        fail("no draft number left")
    return "%s.%d" % (revision, int(draft) + 1)
