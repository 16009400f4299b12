"""From a reply to the files of its candidate."""

import posixpath
import re
from typing import NamedTuple

from markdown_it import MarkdownIt

from coldpass.arms.arm import Arm
from coldpass.records import Files, Task

# Without HTML blocks, since a model that opens with `<answer>` does not mean to hide its fence.
_MARKDOWN = MarkdownIt("commonmark").disable(["html_block", "inline", "reference", "lheading", "text_join"])
_THINKING = "think|thinking|thought|reasoning"


class Block(NamedTuple):
    tag: str
    path: str | None
    code: str


def extract(reply: str, task: Task, arm: Arm) -> Files:
    """Holds only the task's own paths, and lacks those that the reply does not give."""
    text = without_thinking(re.sub(r"\r\n?", "\n", reply.removeprefix("\ufeff")))
    tokens = _MARKDOWN.parse(text)
    blocks = [_block(token.info, token.content) for token in tokens if token.type == "fence" and token.content.strip()]
    paths = arm.paths(task)
    if len(paths) > 1:
        given = {block.path: block.code for block in blocks}
        return {path: given[path] for path in paths if path in given}

    names = arm.wanted_names(task)

    def defined(code: str) -> int:
        return sum(arm.defines(task, name, code) for name in names)

    if not any(token.type == "fence" for token in tokens):
        indented = [token.content for token in tokens if token.type == "code_block"]
        unindented = re.sub(r"(?m)^( {4}|\t).*", "", text)
        codes = [code for code in ([text] if defined(unindented) else [text, *indented]) if defined(code)]
        return {paths[0]: codes[-1]} if codes else {}

    def rank(block: Block) -> tuple[bool, bool, int]:
        count = defined(block.code)
        return bool(count), bool(count) and block.tag in arm.tags, count

    eligible = [block for block in blocks if block.tag in ("", *arm.tags) or defined(block.code)]
    return {paths[0]: max(reversed(eligible), key=rank).code} if eligible else {}


def has_fence(reply: str) -> bool:
    return any(token.type == "fence" for token in _MARKDOWN.parse(without_thinking(reply)))


def without_thinking(text: str) -> str:
    """A tag inside a fence is code. A closing tag alone ends thinking that the server's prompt had opened."""
    if opened := re.match(rf"\s*<({_THINKING})>", text):
        text = text.partition(f"</{opened[1]}>")[2]
    tags = list(re.finditer(rf"(?m)^[ \t]*<(?:{_THINKING})>|^[ \t]*</(?:{_THINKING})>|</(?:{_THINKING})>[ \t]*$", text))
    if not tags:
        return text
    fenced = {line for token in _MARKDOWN.parse(text) if token.type == "fence" for line in range(*token.map or (0, 0))}
    kept: list[str] = []
    line = counted = start = 0
    thinking = False
    for tag in tags:
        line, counted = line + text.count("\n", counted, tag.start()), tag.start()
        if "/" in tag[0] and (thinking or line not in fenced):
            kept, start, thinking = kept if thinking else [], tag.end(), False
        elif not thinking and line not in fenced:
            kept.append(text[start : tag.start()])
            thinking = True
    return "".join(kept) + ("" if thinking else text[start:])


def _block(info: str, code: str) -> Block:
    path = re.search(r"""(?:^|[\s,{])path[ ]?=[ ]?["']?([^\s"',}]+)""", info)
    tag = re.match(r"[\s{.]*(?!path ?=)([\w#+-]*)", info)
    return Block(tag[1].lower() if tag else "", posixpath.normpath(path[1]) if path else None, code)
