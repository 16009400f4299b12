"""Small faults planted in a program of any language, by its text alone. Some of them will not compile."""

import re
from collections.abc import Iterator
from itertools import zip_longest
from typing import NamedTuple

from coldpass.corpus.mutants import Mutant

# `//` after an operand and `--` without a space are operators in some languages.
_COMMENT = r""""{3}(?s:.*?)"{3}|'{3}(?s:.*?)'{3}|/\*(?s:.*?)\*/|(?<!\S)\#.*|(?:^|(?<=[;{}]))[ \t]*//.*|(?<!\S)--\s.*"""
_STRING = r""""(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'"""
_TEXT = re.compile(f"(?m)(?P<comment>{_COMMENT})|{_STRING}")
_MESSAGE = re.compile(r"(?i)\b(?:raise|throw|panic|assert|fail|die|expect|print|import|require|load|use)")

_RETURNED = re.compile(r"(?m)\breturn[ \t]+([^\s;}](?:[^;\n]*[^;\s}])?)")
_CONSTANTS = ("0", '""', "1 == 0", "1 == 1")
"""Of each usual type, and spelled alike in most languages: an unknown name would fail without any test's help."""
_WORDS = [("true", "false"), ("True", "False"), ("min", "max"), ("Min", "Max"), ("and", "or"), ("any", "all")]
_OPERATORS = [("+", "-"), ("+=", "-="), ("==", "!="), ("===", "!=="), ("<", ">="), (">", "<="), ("&&", "||")]
_OPPOSITES = {first: second for pair in (*_WORDS, *_OPERATORS) for first, second in (pair, pair[::-1])}
_OPPOSITES |= {"*": "+", "/": "*", "%": "*"}
_TOKEN = re.compile(r"\w+|[-+*/%<>=!&|]+")
_INTEGER = re.compile(r"(?<![\w.])\d+(?!\w)")


class _Edit(NamedTuple):
    start: int
    end: int
    text: str


def text_mutants(source: str) -> Iterator[Mutant]:
    """The kinds of change take turns. Each begins at the end of the file, where a result is most often made."""
    code = _TEXT.sub(_blanked, source)
    kinds = [_results(code), _opposites(code), _numbers(code), _strings(source)]
    for turn in zip_longest(*(reversed(list(edits)) for edits in kinds)):
        for edit in filter(None, turn):
            old = source[edit.start : edit.end]
            if old != edit.text:
                line = source.count("\n", 0, edit.start) + 1
                yield Mutant(line, f"{old}  ->  {edit.text}", source[: edit.start] + edit.text + source[edit.end :])


def _blanked(text: re.Match[str]) -> str:
    """Of the same length, so that every offset holds. A string stays an operand."""
    return re.sub(r"[^\n]", " " if text["comment"] else "~", text[0])


def _results(code: str) -> Iterator[_Edit]:
    for constant in reversed(_CONSTANTS):
        for returned in _RETURNED.finditer(code):
            yield _Edit(*returned.span(1), constant)


def _opposites(code: str) -> Iterator[_Edit]:
    for token in _TOKEN.finditer(code):
        if token[0] in _OPPOSITES:
            yield _Edit(*token.span(), _OPPOSITES[token[0]])


def _numbers(code: str) -> Iterator[_Edit]:
    for number in _INTEGER.finditer(code):
        yield _Edit(*number.span(), str(int(number[0][:100]) + 1))


def _strings(source: str) -> Iterator[_Edit]:
    """Not an error's message, which tests seldom read, nor the name of an import."""
    for text in _TEXT.finditer(source):
        line = source[source.rfind("\n", 0, text.start()) + 1 : text.start()]
        if not text["comment"] and not _MESSAGE.search(line):
            yield _Edit(*text.span(), f"{text[0][0]}x{text[0][1:]}")
