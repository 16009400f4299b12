"""The narrowest type that some values share."""

from collections.abc import Sequence
from typing import Any

from coldpass.corpus.types import Type


def infer(values: Sequence[Any]) -> Type:
    """Raise ValueError where the grammar has none. What no value shows, such as an empty list's items, is int."""
    given = [value for value in values if value is not None]
    if len(given) < len(values):
        return Type("optional", [infer(given)])
    kinds = {type(value) for value in given}
    if kinds <= {int}:
        return Type("int")
    if kinds <= {int, float}:
        return Type("float")
    if kinds in ({bool}, {str}):
        return Type("bool" if bool in kinds else "str")
    if kinds == {str, list} and not any(value for value in given if type(value) is list):
        return Type("str")
    if kinds == {tuple} and len({len(value) for value in given}) == 1 and len(given[0]) > 1:
        return Type("tuple", [infer(members) for members in zip(*given, strict=True)])
    if kinds <= {list, tuple}:
        return Type("list", [infer([item for value in given for item in value])])
    if kinds == {dict}:
        if any(type(key) is not str for value in given for key in value):
            raise ValueError("has a map whose keys are not all text")
        return Type("map", [infer([item for value in given for item in value.values()])])
    raise ValueError(f"has no one type: {' and '.join(sorted(kind.__name__ for kind in kinds))}")
