"""Find the task of which another is a near copy: in its words, or in its solution with other names and constants."""

import io
import keyword
import re
import tokenize
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from coldpass.corpus.parse import Content

SAME_WORDS = 0.4
SAME_CODE = 0.7
"""The share of their runs of words, or of tokens, that two near copies have in common."""
WORDS_IN_A_RUN = 3
TOKENS_IN_A_RUN = 8

Runs = frozenset[tuple[str, ...]]


class Outline(NamedTuple):
    words: Runs
    code: Runs


class Likeness:
    """The tasks seen so far."""

    def __init__(self) -> None:
        self._outlines: dict[str, Outline] = {}

    def add(self, name: str, files: Content) -> None:
        self._outlines[name] = outline_of(files)

    def original_of(self, files: Content) -> str | None:
        new = outline_of(files)
        for name, old in self._outlines.items():
            if overlap(new.words, old.words) >= SAME_WORDS or overlap(new.code, old.code) >= SAME_CODE:
                return name
        return None


def outline_of(files: Content) -> Outline:
    ticket = files.get("ticket.md", b"").decode(errors="replace")
    words = re.findall(r"[^\W\d_]+", ticket.lower())
    tokens = []
    for path, data in sorted(files.items()):
        if path.startswith("reference/") and path.endswith(".py"):
            tokens += _shape(data.decode(errors="replace"))
    return Outline(_runs(words, WORDS_IN_A_RUN), _runs(tokens, TOKENS_IN_A_RUN))


def overlap(first: Runs, second: Runs) -> float:
    shared = len(first & second)
    return shared / (len(first) + len(second) - shared) if shared else 0.0


def _runs(items: Sequence[str], length: int) -> Runs:
    return frozenset(tuple(items[start : start + length]) for start in range(len(items) - length + 1))


def _shape(code: str) -> list[str]:
    """Its keywords, operators and methods, with one word for all other names, and one for each kind of constant."""
    shape: list[str] = []
    with suppress(tokenize.TokenError, SyntaxError):  # What could be read of a broken reference will do.
        for token in tokenize.generate_tokens(io.StringIO(code).readline):
            is_method = shape[-1:] == ["."]
            if token.type == tokenize.OP or keyword.iskeyword(token.string) or is_method:
                shape.append(token.string)
            elif token.type in (tokenize.NAME, tokenize.NUMBER, tokenize.STRING):
                shape.append(tokenize.tok_name[token.type])
    return shape
