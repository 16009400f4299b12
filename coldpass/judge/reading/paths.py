"""Which file of an answer each block is."""

import posixpath
import re
from collections.abc import Iterator
from dataclasses import replace

from coldpass.judge.reading.blocks import Block
from coldpass.judge.reading.versions import Wanted

_ATTRIBUTE = re.compile(r"""(?:^|[\s,{])(?:path|file|filename|title|name) ?[=:] ?["']?([\w./-]+\.\w+)""")
_FILE_NAME = re.compile(r"(?<![\w./-])[\w./-]*\w\.\w+")
_NAMING_COMMENT = re.compile(
    r"^(?:#|//|/\*|--|;|%)[ \t#/=*-]*+(?:(?:file|filename|path|module) ?[:=]? ?)?"
    r"[`\"']?([\w./-]++)[`\"':]?[ \t=*/-]*+$",
    re.MULTILINE | re.IGNORECASE,
)


def blocks_by_path(blocks: list[Block], files: dict[str, Wanted]) -> dict[str, list[Block]]:
    """A block that names another file is dropped."""
    by_path: dict[str, list[Block]] = {}
    for block in blocks:
        for path, named in _named(block, files, by_path):
            if path in files:
                by_path.setdefault(path, []).append(named)
    return by_path


def _named(block: Block, files: dict[str, Wanted], given: dict[str, list[Block]]) -> Iterator[tuple[str, Block]]:
    """By its fence, else by comments in it, else by the functions that it defines, else by the line above it."""
    if attribute := _ATTRIBUTE.search(block.info):
        yield posixpath.normpath(attribute[1]), block
        return
    first_line, _, rest = block.code.partition("\n")
    if first_line.startswith("path=") and (paths := _mentioned(first_line, files)):
        yield paths[0], replace(block, code=rest)
        return
    if paths := _mentioned(block.info, files):
        yield paths[0], block
        return
    comments = [match for match in _NAMING_COMMENT.finditer(block.code) if _mentioned(match[1], files)]
    if comments and not block.code[: comments[0].start()].strip():
        ends = [*(match.start() for match in comments[1:]), len(block.code)]
        for comment, end in zip(comments, ends, strict=True):
            # The comment goes, since it may be in the style of another language.
            yield _mentioned(comment[1], files)[0], replace(block, code=block.code[comment.end() + 1 : end])
        return
    defined = [path for path, wanted in files.items() if wanted.defined_in(block.code)]
    above = _mentioned(block.lead.rstrip().rpartition("\n")[2], files) or _mentioned(block.lead, files)
    if len(defined) == 1:
        yield defined[0], block
    elif len(above) == 1 and block.fenced and block.tag in ("", *files[above[0]].arm.tags):
        is_heading = len(block.lead.rstrip().rpartition("\n")[2].split()) <= 3
        if is_heading or above[0] not in given:
            yield above[0], block


def _mentioned(text: str, files: dict[str, Wanted]) -> list[str]:
    """The task's paths that the text names, perhaps under a folder."""
    names = {posixpath.normpath(name) for name in _FILE_NAME.findall(text) if not name.startswith(("..", "/"))}
    mentioned = []
    for path in files:
        if any(name == path or name.endswith(f"/{path}") for name in names):
            mentioned.append(path)
    return mentioned
