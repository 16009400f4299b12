"""Read the results that a derived program has printed.

A value is printed as JSON, with three liberties that spare a language any library: a text may stand raw between two
quote marks, commas and colons are optional, and true, false and null may be the language's own words.
"""

import json
import re
from collections.abc import Iterator, Sequence
from typing import Any

from coldpass.arms.derived.program import ProgramWriter
from coldpass.arms.derived.syntax import Syntax
from coldpass.corpus.types import DEEPEST, Type

_NUMBER = re.compile(r"-?\d+(\.\d*)?([eE][-+]?\d+)?", re.ASCII)
_CLOSERS = {"[": "]", "{": "}"}


def read_results(stdout: str, returns: Sequence[Type], writer: ProgramWriter) -> list[tuple[str, Any]]:
    """For each call that ended: `value`, `error` or `other`, as in the driver's protocol, and its content."""
    marks = writer.marks
    results: list[tuple[str, Any]] = []
    for output, wanted in zip(stdout.split(marks.end)[:-1], returns, strict=False):
        if output.rfind(marks.raised) > output.rfind(marks.returned):
            results.append(("error", output.rpartition(marks.raised)[2].strip()))
            continue
        printed = output.rpartition(marks.returned)[2]
        try:
            value = _Reader(printed, marks.quote, writer.syntax).whole()
        except ValueError:
            results.append(("other", printed.replace(marks.quote, '"').strip()))
            continue
        if writer.syntax.has_one_empty_value:
            value = _with_empties_as_wanted(value, wanted)
        results.append(("value", value))
    return results


class _Reader:
    def __init__(self, printed: str, quote: str, syntax: Syntax) -> None:
        self._quote = quote
        self._words = {"true": True, "false": False, "null": None}
        self._words |= {syntax.true_value: True, syntax.false_value: False, syntax.none: None}
        token = rf'{quote}.*?{quote}|"(?:[^"\\]|\\.)*"|[\[\]{{}}]|(?:(?!{quote})[^\s,:\[\]{{}}"])+|[^\s,:]'
        self._tokens: Iterator[str] = iter(re.findall(token, printed, re.DOTALL))

    def whole(self) -> Any:
        value = self._value(self._next(), depth=0)
        if next(self._tokens, None) is not None:
            raise ValueError("more than one value")
        return value

    def _next(self) -> str:
        token = next(self._tokens, None)
        if token is None:
            raise ValueError("the value ends early")
        return token

    def _value(self, token: str, depth: int) -> Any:
        if token in _CLOSERS:
            return self._container(token, depth + 1)
        if token.startswith(self._quote):
            return token.removeprefix(self._quote).removesuffix(self._quote)
        if token.startswith('"'):
            return json.loads(token, strict=False)
        if token in self._words:
            return self._words[token]
        number = _NUMBER.fullmatch(token)
        if not number:
            raise ValueError("not a value")
        return float(token) if any(number.groups()) else int(token)

    def _container(self, opener: str, depth: int) -> Any:
        if depth > DEEPEST + 1:
            raise ValueError("nested deeper than any type")
        items = []
        while (token := self._next()) != _CLOSERS[opener]:
            items.append(self._value(token, depth))
        if opener == "[":
            return items
        keys = items[::2]
        if not all(isinstance(key, str) for key in keys):
            raise ValueError("a key is not a text")
        return dict(zip(keys, items[1::2], strict=True))


def _with_empties_as_wanted(value: Any, wanted: Type) -> Any:
    """Where an empty list and an empty map are one value, either way to print it stands for both."""
    if wanted.kind == "optional":
        return _with_empties_as_wanted(value, wanted.items[0])
    if value in ([], {}) and wanted.kind in ("list", "map"):
        return [] if wanted.kind == "list" else {}
    if type(value) is list and wanted.kind == "list":
        return [_with_empties_as_wanted(item, wanted.items[0]) for item in value]
    if type(value) is list and wanted.kind == "tuple" and len(value) == len(wanted.items):
        return list(map(_with_empties_as_wanted, value, wanted.items))
    if type(value) is dict and wanted.kind == "map":
        return {key: _with_empties_as_wanted(item, wanted.items[0]) for key, item in value.items()}
    if type(value) is dict and value.keys() == wanted.fields.keys():
        return {name: _with_empties_as_wanted(value[name], field) for name, field in wanted.fields.items()}
    return value
