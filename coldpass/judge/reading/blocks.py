"""A reply's pieces of code, fenced or not, each with the prose that leads up to it."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from coldpass.judge.reading.fences import ReplyPart, split_at_fences
from coldpass.judge.reading.source import dedent, indent_of, open_string

_TAG = re.compile(r"[\s{.]*+(?![\w-]++ ?=)([\w#+-]*)")
_END_OF_TURN = r"<[|\uff5c][^<>\n]{1,30}[|\uff5c]>|</s>|<end_of_turn>|<eos>"
_WRAPPER = (
    r"</?(?:answer|code|pre|solution|output|response|result)\b[^<>\n]{0,80}>|\[/?[A-Z]{3,12}\]|\\(?:begin|end)\{\w+\}"
)
_MARKUP_FIRST = re.compile(rf"(?: ?(?:{_END_OF_TURN}|{_WRAPPER}))++")
_MARKUP_LAST = re.compile(rf"(?:{_END_OF_TURN}|</(?:answer|code|pre|solution)>|\[/[A-Z]{{3,12}}\]){{1,4}}\s*+$")
_SENTENCE_START = re.compile(r"(?:[-*] |\d+[.)] )?[*_]*+(?:[A-Z][a-z'\u2019]*+|OK)[,.!:]?[*_:]*+(?: |$)")
_ONLY_PROSE = re.compile(r"(?:[-*] |\d+[.)] |\*\*)[`*\w]|`[^`]+`|[-=*_]{3,}$|[^\x00-\x7f][^=(]*+$")
_WORDS_IN_A_ROW = re.compile(r"(?:\b[A-Za-z'\u2019]++,? ){3}[A-Za-z`]")


@dataclass(frozen=True)
class Block:
    code: str
    lead: str
    """The prose since the block before."""
    info: str = ""
    tag: str = ""
    fenced: bool = False
    closed: bool = False


def read_blocks(text: str, tags: Sequence[str], defines: Callable[[str], bool]) -> list[Block]:
    """`tags` are the names of the language, and `defines` says whether code defines a function that was asked for."""
    blocks = []
    lead: list[str] = []
    parts = split_at_fences(text)
    for part in parts:
        tag, lines = _tag_and_lines(part, tags, defines)
        runs = [(True, lines)] if part.closed else list(_runs(lines, defines))
        ending = "\n"
        # Code that fills the rest of the reply keeps its exact lines, since an error may cite where it ends.
        if part is parts[-1] and _is_all_code(lines, runs):
            runs = [(True, lines)]
            ending = "\n" if text.endswith("\n") else ""
            if not ending and part.fence and lines and not lines[-1].strip():
                runs = [(True, [*lines[:-1], ""])]
        fenced = bool(part.fence)
        for is_code, run in runs:
            if not any(line.strip() for line in run):
                continue
            if is_code:
                code = "\n".join(dedent(run, part.indent)) + ending
                info = part.info if fenced else ""
                blocks.append(Block(code, "\n".join(lead), info, tag if fenced else "", fenced, part.closed))
                lead = []
            # What looks like code outside a fence may be prose after all, so it also leads up to the next block.
            if not (is_code and fenced):
                lead += run
            fenced = False
    return blocks


def _is_all_code(lines: list[str], runs: list[tuple[bool, list[str]]]) -> bool:
    code = [line for is_code, run in runs if is_code for line in run if line.strip()]
    return code == [line for line in lines if line.strip()]


def _tag_and_lines(part: ReplyPart, tags: Sequence[str], defines: Callable[[str], bool]) -> tuple[str, list[str]]:
    """The tag may stand on the line after the fence, and the first line of code beside the fence."""
    match = _TAG.match(part.info)
    tag = match[1].lower() if match else ""
    lines = part.lines
    beside = part.info[match.end() :].strip() if match and tag in tags else part.info
    if beside and (defines(beside) or _is_used_import(beside, lines)):
        return tag if tag in tags else "", [beside, *lines]
    first = next((number for number, line in enumerate(lines) if line.strip()), None)
    if first is not None and lines[first].strip().lower() in tags:
        return tag or lines[first].strip().lower(), lines[first + 1 :]
    return tag, lines


def _is_used_import(text: str, lines: list[str]) -> bool:
    words = re.findall(r"\w+", text)
    if len(words) < 2 or "=" in text or not re.match(r"[a-z]+ ", text):
        return False
    return words[-1] in re.findall(r"\w+", "\n".join(lines))


def _runs(lines: list[str], defines: Callable[[str], bool]) -> Iterator[tuple[bool, list[str]]]:
    """Text that no fence closes, as stretches of code and lines of prose."""
    code: list[str] = []
    closer = None
    for line in _without_inline_quotes(lines):
        before, kept, after = ("", line, "") if closer else _cut(line, defines)
        if before:
            yield from _without_headings(code)
            yield False, [before]
            code = []
        if kept or not before:
            code.append(kept)
            closer = open_string(kept, closer)
        if after:
            yield from _without_headings(code)
            yield False, [after]
            code = []
    yield from _without_headings(code)


def _cut(line: str, defines: Callable[[str], bool]) -> tuple[str, str, str]:
    """One line as the prose or markup before its code, its code, and the markup after."""
    before = ""
    after = ""
    if markup := _MARKUP_FIRST.match(line):
        before = markup[0]
        line = line[markup.end() :]
    if markup := _MARKUP_LAST.search(line):
        after = markup[0]
        line = line[: markup.start()]
    if not _is_prose(line):
        return before, line, after
    said, _, rest = line.partition(": ")
    if defines(rest) and not defines(said) and not _is_prose(rest) and "`" not in rest:
        return before + said, rest, after
    return before + line, "", after


def _is_prose(line: str) -> bool:
    text = line.strip()
    if not text or indent_of(line.expandtabs(4)) > 1:
        return False
    if _ONLY_PROSE.match(text):
        return True
    if not _SENTENCE_START.match(text) or text.endswith((";", "{", "(", "[")):
        return False
    if re.match(r"(?:\S++ ){1,2}:?= |\w+: \S++ = ", text):
        return False
    return bool(text.rstrip("*_").endswith((".", ":", "!", "?")) or _WORDS_IN_A_ROW.search(text))


def _without_inline_quotes(lines: list[str]) -> list[str]:
    """Code may stand between single backticks, even over several lines."""
    text = "\n".join(lines)
    return re.sub(r"(?m)^ ?(`{1,2})([^`]++)\1[ \t]*$", r"\2", text).split("\n")


def _without_headings(code: list[str]) -> list[tuple[bool, list[str]]]:
    """A heading at either end is prose. Further in, it is a comment."""
    filled = [number for number, line in enumerate(code) if line.strip() and not re.match(r"#{2,6} ", line)]
    if not filled:
        return [(False, code)]
    start = filled[0]
    end = filled[-1] + 1
    return [(False, code[:start]), (True, code[start:end]), (False, code[end:])]
