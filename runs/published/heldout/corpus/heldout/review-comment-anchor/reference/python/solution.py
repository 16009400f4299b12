from typing import TypedDict


class Edit(TypedDict):
    at_line: int
    removed: int
    added: list[str]


class Anchor(TypedDict):
    first_line: int
    last_line: int
    changed: bool


def apply_commit(lines: list[str], edits: list[Edit]) -> tuple[list[str], dict[int, int]]:
    """Return the new file, and the new line number of each surviving old one."""
    rows: list[tuple[int | None, str]] = list(enumerate(lines, 1))
    removed: list[tuple[int | None, str]] = []
    for edit in sorted(edits, key=lambda edit: edit["at_line"], reverse=True):
        start = edit["at_line"] - 1
        stop = start + edit["removed"]
        if start < 0 or stop > len(lines):
            raise ValueError("edit outside the file")
        removed += rows[start:stop]
        rows[start:stop] = [(None, text) for text in edit["added"]]
    added = [text.strip(" ") for old, text in rows if old is None]
    positions = {}
    for number, (old, text) in enumerate(rows, 1):
        bare = text.strip(" ")
        sources = [source for source, gone in removed if gone.strip(" ") == bare]
        if old is None and bare and added.count(bare) == len(sources) == 1:
            (old,) = sources
        if old is not None:
            positions[old] = number
    return [text for _, text in rows], positions


def largest_cluster(survivors: list[int]) -> list[int]:
    clusters: list[list[int]] = []
    for number in sorted(survivors):
        if not clusters or number - clusters[-1][-1] > 3:
            clusters.append([])
        clusters[-1].append(number)
    return max(clusters, key=len, default=[])


def follow_comment(lines: list[str], commits: list[list[Edit]], first_line: int, last_line: int) -> Anchor | None:
    if not 1 <= first_line <= last_line <= len(lines):
        raise ValueError("comment outside the file")
    covered = list(range(first_line, last_line + 1))
    before = [lines[number - 1] for number in covered]
    for edits in commits:
        lines, positions = apply_commit(lines, edits)
        kept = largest_cluster([positions[number] for number in covered if number in positions])
        covered = list(range(kept[0], kept[-1] + 1)) if kept else []
    if not covered:
        return None
    after = [lines[number - 1] for number in covered]
    return {"first_line": covered[0], "last_line": covered[-1], "changed": after != before}
