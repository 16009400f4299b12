"""What a record's type says about a place in a user's file: which values fit there."""

import re
from collections.abc import Iterable
from functools import cache

import msgspec
from msgspec import inspect

Types = list[inspect.Type]
"""The alternatives for one value. The list is empty where the record has no such place."""


@cache
def types_of(kind: object) -> Types:
    return _alternatives(inspect.type_info(kind))


def _alternatives(info: inspect.Type) -> Types:
    if isinstance(info, inspect.Metadata):
        return _alternatives(info.type)
    if isinstance(info, inspect.UnionType):
        return [alternative for member in info.types for alternative in _alternatives(member)]
    return [info]


def types_at(types: Types, path: Iterable[str]) -> Types:
    """Follow field names. Any step leads into a list's items or a dict's values."""
    for step in path:
        types = [member for info in types for member in _members(info, step)]
    return types


def _members(info: inspect.Type, step: str) -> Types:
    if isinstance(info, inspect.ListType):
        return _alternatives(info.item_type)
    if isinstance(info, inspect.DictType):
        return _alternatives(info.value_type)
    if isinstance(info, inspect.StructType):
        for field in info.fields:
            if field.encode_name == step:
                return _alternatives(field.type)
    return []


def key_types(types: Types) -> Types:
    return [info.key_type for info in types if isinstance(info, inspect.DictType)]


def allows(types: Types, wanted: type[inspect.Type]) -> bool:
    return any(isinstance(info, wanted) for info in types)


def explain(error: msgspec.ValidationError, kind: object) -> str:
    """The error's message, with the choices where the value is one of a fixed set."""
    message = str(error)
    place = re.search(r" - at (`key` in )?`\$([^`]*)`$", message)
    if not place:
        return message
    types = types_at(types_of(kind), re.findall(r"\w+|\[[^\]]*\]", place[2]))
    if place[1]:
        types = key_types(types)
    for info in types:
        if isinstance(info, inspect.LiteralType):
            return f"{message}. The choices are: {', '.join(map(str, info.values))}"
    return message
