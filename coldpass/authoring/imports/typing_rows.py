"""Find the types of a Python problem's parameters and result, and the tests that fit them."""

import json
from collections import Counter, defaultdict
from typing import Any, NamedTuple

from coldpass.authoring.imports.infer import infer
from coldpass.authoring.imports.python_problem import Row
from coldpass.corpus.types import Type, conform

WIDENING_SHARE = 0.05
"""A parameter's type is widened, as from int to float, only for a kind of value that this share of the tests has."""
LARGEST_TEST = 256 << 10
LARGEST_TESTS = 3 << 20
"""In bytes of JSON, for one test and for all of a task."""


class Typed(NamedTuple):
    types: list[Type]
    """Of each parameter, and last of the result."""
    rows: list[Row]
    dropped: Counter[str]


def type_rows(rows: list[Row], names: list[str], *, widen: bool) -> Typed:
    """`names` are those of the columns. Raise ValueError if the base tests have no one type in some column."""
    types: list[Type] = []
    dropped: Counter[str] = Counter()
    for column, name in enumerate(names):
        is_result = column == len(names) - 1
        least = 1 if is_result else WIDENING_SHARE * len(rows)
        try:
            types.append(_column_type(rows, column, least if widen or is_result else None))
        except ValueError as error:
            raise ValueError(f"{name} {error}") from None
        rows = _fitting(rows, column, types[-1], dropped)

    return Typed(types, _within_size(rows, dropped), dropped)


def _column_type(rows: list[Row], column: int, least: float | None) -> Type:
    """The type of the base tests, widened for each further shape of value that `least` tests have."""
    samples = [row.values[column] for row in rows if row.is_base]
    if not samples:
        raise ValueError("has no original test left to show its type")
    if least is None:
        return infer(samples)
    by_shape = defaultdict(list)
    for row in rows:
        if not row.is_base:
            by_shape[_shape(row.values[column])].append(row.values[column])
    while wider := _widening(samples, list(by_shape.values()), least):
        samples += wider
    return infer(samples)


def _widening(samples: list[Any], groups: list[list[Any]], least: float) -> list[Any]:
    """Values that all ask for the same wider type, if enough tests have their shapes."""
    present = infer(samples)
    values = defaultdict(list)
    tests: Counter[str] = Counter()
    for group in groups:
        try:
            wider = infer([*samples, group[0]])
        except ValueError:
            continue
        if wider != present:
            values[str(wider)].append(group[0])
            tests[str(wider)] += len(group)
    for name, count in tests.most_common(1):
        if count >= least:
            return values[name]
    return []


def _shape(value: Any) -> object:
    """Values of one shape have one type."""
    if type(value) is tuple:
        return len(value), frozenset(map(_shape, value))
    if type(value) is list:
        return frozenset(map(_shape, value))
    if type(value) is dict:
        return frozenset(map(type, value)), frozenset(map(_shape, value.values()))
    return type(value).__name__


def _fitting(rows: list[Row], column: int, wanted: Type, dropped: Counter[str]) -> list[Row]:
    kept = []
    for row in rows:
        values = list(row.values)
        try:
            values[column] = _as_json(values[column], wanted)
        except (ValueError, TypeError) as error:
            too_large = "2^53" in str(error)
            dropped["with an integer beyond ±(2^53 - 1)" if too_large else "with a value that fits no type"] += 1
        else:
            kept.append(Row(values, row.is_base))
    return kept


def _as_json(value: Any, wanted: Type) -> Any:
    if wanted.kind == "str" and value == []:  # An empty list where the other tests give text is the empty text.
        return ""
    return conform(_with_lists(value), wanted, "it")


def _with_lists(value: Any) -> Any:
    if type(value) in (list, tuple):
        return [_with_lists(item) for item in value]
    if type(value) is dict:
        return {key: _with_lists(item) for key, item in value.items()}
    return value


def _within_size(rows: list[Row], dropped: Counter[str]) -> list[Row]:
    """Drop the largest tests until the rest fit in one file."""
    sizes = [len(json.dumps(row.values)) for row in rows]
    kept = set()
    total = 0
    for index in sorted(range(len(rows)), key=sizes.__getitem__):
        total += sizes[index]
        if sizes[index] > LARGEST_TEST or total > LARGEST_TESTS:
            dropped["that are too large to store"] += 1
        else:
            kept.add(index)
    return [row for index, row in enumerate(rows) if index in kept]
