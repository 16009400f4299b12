from typing import TypedDict

from sections import Section, parse_patch
from splicing import apply_hunks


class Files(TypedDict):
    contents: dict[str, str]


class Outcome(TypedDict):
    files: Files
    failed: list[str]


def patched_text(contents: dict[str, str], section: Section) -> str | None:
    source, target = section["source"], section["target"]
    original = "" if source is None else contents.get(source)
    if original is None or (target != source and target in contents):
        return None
    result = apply_hunks(original, section["hunks"])
    return None if target is None and result else result


def apply_patch(files: Files, patch: str) -> Outcome:
    contents = dict(files["contents"])
    failed = []
    spoiled: list[str] = []
    for section in parse_patch(patch):
        source, target = section["source"], section["target"]
        names = [name for name in (source, target) if name is not None]
        result = patched_text(contents, section)
        if result is None or any(name in spoiled for name in names):
            failed.append(names[0])
            spoiled.extend(names)
            continue
        if source is not None:
            contents.pop(source)
        if target is not None:
            contents[target] = result
    return {"files": {"contents": contents}, "failed": failed}
