"""Split a reply at its code fences, which models seldom set as CommonMark wants them."""

import re
from bisect import bisect_left
from dataclasses import dataclass, field

from coldpass.judge.reading.source import indent_of, open_string

MOST_FENCES_IN_A_STRING = 20

_FENCE_LINE = re.compile(r"([ \t>]*+(?:(?:[-*+]|\d{1,3}[.)])[ \t]++)?)(`{3,}+|~{3,}+)(.*)")
_BACKTICKS = re.compile(r"`{3,}")
_INFO = re.compile(r"""[ \t]*+(?:[{.]*+[A-Za-z][\w#+.:/-]*+\}?)?(?:[ \t,]++[\w.-]+[=.][\w./"'-]+)*+\s*""", re.ASCII)
_COMMENT_START = re.compile(r"\s*(?:#|//|\*|--|;|%)")


@dataclass
class ReplyPart:
    """The lines inside one pair of fences, or the lines between two pairs."""

    first_line: int
    lines: list[str] = field(default_factory=list)
    fence: str = ""
    """The backticks or tildes that opened it. Empty for what stands between blocks."""
    info: str = ""
    indent: int = 0
    quoted: bool = False
    closed: bool = False


def split_at_fences(text: str) -> list[ReplyPart]:
    return _Splitter(text).split()


class _Splitter:
    def __init__(self, text: str) -> None:
        self.lines = text.removesuffix("\n").split("\n")
        self.fences = {number: match for number, line in enumerate(self.lines) if (match := _FENCE_LINE.match(line))}
        self.fence_lines = list(self.fences)
        self.closer_lines: dict[str, list[int]] = {}
        self.parts = [ReplyPart(0)]
        self.string_closer: str | None = None
        # For each fence: how many fences without a tag follow in a row from it on, and the longest from it on.
        self.bare_run = [0] * (len(self.fences) + 1)
        self.longest = [0] * (len(self.fences) + 1)
        for index in reversed(range(len(self.fences))):
            match = self.fences[self.fence_lines[index]]
            self.bare_run[index] = 0 if _is_tagged(match) else self.bare_run[index + 1] + 1
            self.longest[index] = max(len(match[2]), self.longest[index + 1])

    def split(self) -> list[ReplyPart]:
        string_end = -1
        for number, line in enumerate(self.lines):
            if not self.parts[-1].fence:
                self._outside(number, line)
                continue
            if self.string_closer and number > string_end and number in self.fences:
                string_end = self._string_end(number, self.string_closer)
            if number <= string_end:
                self._add_code(line)
            else:
                self._inside(number, line)
        return self.parts

    def _outside(self, number: int, line: str) -> None:
        if match := _FENCE_LINE.match(line):
            before, fence, info = match.groups()
            if "```" in info:
                self._one_line_block(number, fence, info)
            elif info.strip().lower() not in ("markdown", "md"):  # Such a fence wraps the whole reply.
                self._open(number, fence, info, before)
            return
        runs = list(_BACKTICKS.finditer(line))
        if len(runs) == 2 and not _INFO.fullmatch(line, runs[0].end(), runs[1].start()):
            self.parts[-1].lines.append(line[: runs[0].start()])
            self._one_line_block(number, runs[0][0], line[runs[0].end() :])
        elif len(runs) % 2 and self._opens_in_mid_line(line, runs[-1]):
            self.parts[-1].lines.append(line[: runs[-1].start()])
            self._open(number, runs[-1][0], line[runs[-1].end() :], "")
        else:
            self.parts[-1].lines.append(line)

    def _opens_in_mid_line(self, line: str, run: re.Match[str]) -> bool:
        before = line[: run.start()]
        if before.count('"') % 2 or before.endswith("'") or re.match(r"\s*(?:#|//)+\s*$", before):
            return False
        info = line[run.end() :]
        return bool(_INFO.fullmatch(info) or re.match(r"\w+ .*[(:{=]", info))

    def _one_line_block(self, number: int, fence: str, rest: str) -> None:
        code, _, after = rest.partition("```")
        self.parts.append(ReplyPart(number, fence=fence, info=code, closed=True))
        self.parts.append(ReplyPart(number, [after.lstrip("`")]))

    def _open(self, number: int, fence: str, info: str, before: str) -> None:
        quoted = ">" in before
        self.parts.append(ReplyPart(number + 1, [], fence, info.strip(), 0 if quoted else len(before), quoted))
        self.string_closer = None

    def _close(self, number: int, rest: str) -> None:
        self.parts[-1].closed = True
        self.parts.append(ReplyPart(number))
        self._outside(number, rest)

    def _add_code(self, line: str) -> None:
        block = self.parts[-1]
        block.lines.append(re.sub(r"^ *> ?", "", line) if block.quoted else line)
        self.string_closer = open_string(line, self.string_closer)

    def _inside(self, number: int, line: str) -> None:
        block = self.parts[-1]
        following = bisect_left(self.fence_lines, number + 1)
        match = self.fences.get(number)
        if match and self._ends_block(match, following):
            if _is_tagged(match):
                self._open(number, match[2], match[3], match[1])
            else:
                self._close(number, match[3])
            return
        code, fence, rest = line.partition(block.fence)
        would_stay_open = self.bare_run[following] % 2 == 0
        if fence and not match and would_stay_open and not self.string_closer and _is_whole_code(code):
            self._add_code(code)
            self._close(number, rest.lstrip("`"))
        else:
            self._add_code(line)

    def _ends_block(self, match: re.Match[str], following: int) -> bool:
        block = self.parts[-1]
        before, fence, _ = match.groups()
        if fence[0] != block.fence[0] or before.strip(" \t>" if block.quoted else " \t"):
            return False
        if len(fence) < len(block.fence):
            return self.longest[following] < len(block.fence)
        if indent_of(before.expandtabs(4)) >= block.indent + 4:
            return self.bare_run[following] == 0
        return True

    def _string_end(self, number: int, closer: str) -> int:
        """The last line of the string that holds this fence, or -1 if a stray quote only made it seem so."""
        if closer not in self.closer_lines:
            self.closer_lines[closer] = [index for index, line in enumerate(self.lines) if closer in line]
        ends = self.closer_lines[closer]
        index = bisect_left(ends, number)
        if index == len(ends):
            return -1
        first = bisect_left(self.fence_lines, number)
        last = bisect_left(self.fence_lines, ends[index])
        if last - first > MOST_FENCES_IN_A_STRING:
            return -1
        closing_fences = self.fence_lines[first + 1 : last : 2]
        if any(_is_tagged(self.fences[line]) for line in closing_fences):
            return -1
        return ends[index]


def _is_tagged(fence: re.Match[str]) -> bool:
    return bool(fence[3].strip() and _INFO.fullmatch(fence[3]))


def _is_whole_code(before: str) -> bool:
    """Whether backticks after this text stand outside its strings and comments."""
    return not _COMMENT_START.match(before) and before.count('"') % 2 == 0 and before.count("'") % 2 == 0
