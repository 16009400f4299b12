def apply_commit(lines, edits):
    """Returns the new file, and the new line number of each surviving old one."""
    rows = list(enumerate(lines, 1))
    removed = {}
    added = {}
    for edit in sorted(edits, key = lambda edit: -edit["at_line"]):
        start = edit["at_line"] - 1
        stop = start + edit["removed"]
        if start < 0 or stop > len(lines):
            fail("edit outside the file")
        for old, text in rows[start:stop]:
            removed.setdefault(text.strip(" "), []).append(old)
        rows = rows[:start] + [(None, text) for text in edit["added"]] + rows[stop:]
    positions = {}
    for number, (old, text) in enumerate(rows, 1):
        if old == None:
            added.setdefault(text.strip(" "), []).append(number)
        else:
            positions[old] = number
    for text, sources in removed.items():
        if text and len(sources) == 1 and len(added.get(text, [])) == 1:
            positions[sources[0]] = added[text][0]
    return [row[1] for row in rows], positions

def largest_cluster(survivors):
    largest = []
    cluster = []
    for number in sorted(survivors):
        if cluster and number - cluster[-1] > 3:
            cluster = []
        cluster.append(number)
        if len(cluster) > len(largest):
            largest = cluster
    return largest

def follow_comment(lines, commits, first_line, last_line):
    if first_line < 1 or first_line > last_line or last_line > len(lines):
        fail("comment outside the file")
    covered = range(first_line, last_line + 1)
    before = [lines[number - 1] for number in covered]
    for edits in commits:
        lines, positions = apply_commit(lines, edits)
        kept = largest_cluster([positions[number] for number in covered if number in positions])
        covered = range(kept[0], kept[-1] + 1) if kept else []
    if not covered:
        return None
    after = [lines[number - 1] for number in covered]
    return {"first_line": covered[0], "last_line": covered[-1], "changed": after != before}
