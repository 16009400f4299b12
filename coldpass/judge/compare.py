"""The one comparator. It runs outside the sandbox, on plain data."""

import math
from typing import Any


def same(actual: Any, expected: Any, tolerance: float) -> bool:
    """Numbers go by value: exactly where an int is expected, and within the tolerance where a float is."""
    match expected:
        case bool() | str() | None:
            return type(actual) is type(expected) and bool(actual == expected)
        case int():
            return type(actual) in (int, float) and bool(actual == expected)
        case float():
            if type(actual) not in (int, float) or abs(actual) >= 2**1024 - 2**970:
                return False
            return math.isclose(actual, expected, rel_tol=tolerance, abs_tol=tolerance)
        case list():
            if type(actual) is not list or len(actual) != len(expected):
                return False
            return all(same(got, wanted, tolerance) for got, wanted in zip(actual, expected, strict=True))
        case dict():
            if type(actual) is not dict or actual.keys() != expected.keys():
                return False
            return all(same(actual[key], wanted, tolerance) for key, wanted in expected.items())
    return False
