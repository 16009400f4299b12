"""The narrowest type that some values share."""

import re
from collections.abc import Sequence
from typing import Any

from coldpass.arms.arm import in_case
from coldpass.corpus.types import Type

_FIELD = re.compile("[a-z][A-Za-z0-9_]*")


def infer(values: Sequence[Any], record_name: str | None = None) -> Type:
    """Raise ValueError where the grammar has none. What no value shows, such as an empty list's items, is int.

    With a `record_name` the values come from JSON, where an object may be a record and an array a tuple.
    """
    given = [value for value in values if value is not None]
    if len(given) < len(values):
        return Type("optional", [infer(given, record_name)])
    kinds = set(map(type, given))
    if kinds <= {int}:
        return Type("int")
    if kinds <= {int, float}:
        return Type("float")
    if kinds == {bool}:
        return Type("bool")
    if kinds == {str}:
        return Type("str")
    if kinds == {str, list} and not any(value for value in given if type(value) is list):
        return Type("str")
    if kinds <= {list, tuple}:
        return _sequence(given, record_name)
    if kinds == {dict}:
        return _mapping(given, record_name)
    raise ValueError(f"has no one type: {' and '.join(sorted(kind.__name__ for kind in kinds))}")


def _sequence(values: list[Any], record_name: str | None) -> Type:
    lengths = set(map(len, values))
    could_be_tuple = len(lengths) == 1 and min(lengths) > 1
    if could_be_tuple and set(map(type, values)) == {tuple}:
        return _tuple(values, record_name)
    items = [item for value in values for item in value]
    try:
        return Type("list", [infer(items, record_name and f"{record_name}_item")])
    except ValueError:
        if could_be_tuple and record_name:
            return _tuple(values, record_name)
        raise


def _tuple(values: list[Any], record_name: str | None) -> Type:
    members = []
    for position, column in enumerate(zip(*values, strict=True), 1):
        members.append(infer(column, record_name and f"{record_name}_{position}"))
    return Type("tuple", members)


def _mapping(values: list[dict[Any, Any]], record_name: str | None) -> Type:
    if any(type(key) is not str for value in values for key in value):
        raise ValueError("has a map whose keys are not all text")
    keys = values[0].keys()
    same_keys = all(value.keys() == keys for value in values)
    if record_name and keys and same_keys and all(_FIELD.fullmatch(key) for key in keys):
        fields = {}
        for key in keys:
            fields[key] = infer([value[key] for value in values], f"{record_name}_{key}")
        return Type("record", name=in_case(record_name, "pascal"), fields=fields)
    items = [item for value in values for item in value.values()]
    return Type("map", [infer(items, record_name and f"{record_name}_entry")])


def snake_case(name: str) -> str:
    return re.sub(r"(?<=[a-z0-9])(?=[A-Z])", "_", name).lower()
