from typing import TypedDict


class Hunk(TypedDict):
    start: int
    old_lines: list[str]
    new_lines: list[str]


class Section(TypedDict):
    source: str | None
    target: str | None
    hunks: list[Hunk]


def read_name(rest: str, side: str) -> str | None:
    name = rest.partition("\t")[0]
    return None if name == "/dev/null" else name.removeprefix(side)


def read_span(written: str) -> tuple[int, int]:
    first, comma, count = written.partition(",")
    if not first.isdigit() or (comma and not count.isdigit()):
        raise ValueError("malformed span")
    return int(first), int(count or "1")


def read_hunk(header: str, rest: list[str]) -> Hunk:
    """Takes the hunk's body off the front of `rest`."""
    spans, closing, _ = header.removeprefix("@@ -").partition(" @@")
    old_span, _, new_span = spans.partition(" +")
    first, old_count = read_span(old_span)
    new_count = read_span(new_span)[1]
    start = first - 1 if old_count else first
    if not closing or start < 0:
        raise ValueError("malformed hunk header")
    old: list[str] = []
    new: list[str] = []
    while (len(old), len(new)) != (old_count, new_count):
        if not rest:
            raise ValueError("the hunk does not have the lines it announces")
        line = rest.pop(0) or " "
        if line[0] not in " -+":
            raise ValueError("malformed body line")
        stored = line[1:] + "\n"
        if rest and rest[0].startswith("\\"):
            rest.pop(0)
            stored = line[1:]
        if line[0] != "+":
            old.append(stored)
        if line[0] != "-":
            new.append(stored)
    return {"start": start, "old_lines": old, "new_lines": new}


def parse_patch(patch: str) -> list[Section]:
    rest = patch.removesuffix("\n").split("\n")
    sections: list[Section] = []
    while rest:
        line = rest.pop(0)
        if line.startswith("--- ") and rest and rest[0].startswith("+++ "):
            source, target = read_name(line[4:], "a/"), read_name(rest.pop(0)[4:], "b/")
            if source is None and target is None:
                raise ValueError("a section names no file")
            sections.append({"source": source, "target": target, "hunks": []})
        elif line.startswith("@@"):
            if not sections:
                raise ValueError("a hunk before the first section")
            sections[-1]["hunks"].append(read_hunk(line, rest))
    return sections
