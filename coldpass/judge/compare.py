"""The one comparator. It runs outside the sandbox, on plain data."""

import math
from typing import Any

from coldpass.records.tasks import NeutralTask, Vector

_TOO_LARGE_FOR_A_FLOAT = 2**1024 - 2**970


def is_expected(actual: Any, vector: Vector, task: NeutralTask) -> bool:
    expected = vector.expect
    order = task.function(vector.call).order
    if order != "fixed" and type(actual) is list and type(expected) is list:
        actual = _in_order(actual, unique=order == "set")
        expected = _in_order(expected, unique=order == "set")
    return same(actual, expected, task.tolerance, task.relative_tolerance)


def same(actual: Any, expected: Any, tolerance: float, relative: float | None = None) -> bool:
    """Numbers go by value: exactly where an int is expected, and within the tolerance where a float is."""
    match expected:
        case bool() | str() | None:
            return type(actual) is type(expected) and bool(actual == expected)
        case int():
            return type(actual) in (int, float) and bool(actual == expected)
        case float():
            if type(actual) not in (int, float) or abs(actual) >= _TOO_LARGE_FOR_A_FLOAT:
                return False
            relative = tolerance if relative is None else relative
            return math.isclose(actual, expected, rel_tol=relative, abs_tol=tolerance)
        case list():
            if type(actual) is not list or len(actual) != len(expected):
                return False
            pairs = zip(actual, expected, strict=True)
            return all(same(item, wanted, tolerance, relative) for item, wanted in pairs)
        case dict():
            if type(actual) is not dict or actual.keys() != expected.keys():
                return False
            return all(same(actual[key], wanted, tolerance, relative) for key, wanted in expected.items())
    return False


def _in_order(items: list[Any], *, unique: bool) -> list[Any]:
    try:
        if unique:
            items = list({_sort_key(item): item for item in items}.values())
        return sorted(items, key=_sort_key)
    except RecursionError:  # No type nests that deep, so the value is wrong in any order.
        return items


def _sort_key(value: Any) -> tuple[str, Any]:
    """An order over all plain data, in which `2` and `2.0` are one value."""
    if type(value) is list:
        return "list", tuple(_sort_key(item) for item in value)
    if type(value) is dict:
        return "map", tuple((key, _sort_key(value[key])) for key in sorted(value))
    if type(value) in (int, float):
        return "number", value
    return type(value).__name__, value
