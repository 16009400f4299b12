"""The types of a neutral task: their grammar, and the values that fit them."""

import math
import re
from collections.abc import Iterator, Mapping
from typing import Any, Literal, cast

from coldpass.records.base import Record

Kind = Literal["bool", "int", "float", "str", "list", "tuple", "map", "optional", "record"]

LARGEST_INT = 2**53 - 1
DEEPEST = 12
MOST_PARTS = 1000
_SURROGATE = re.compile("[\ud800-\udfff]")

EFFECTS = {
    "Files": {"contents": "map[str]"},
    "Env": {"variables": "map[str]"},
    "Clock": {"unix_seconds": "int", "utc_offset_minutes": "int"},
    "Random": {"draws": "list[float]"},
    "Http": {"replies": "list[HttpReply]"},
    "HttpReply": {"url": "str", "status": "int", "headers": "map[str]", "body": "str"},
    "HttpRequest": {"method": "str", "url": "str", "headers": "map[str]", "body": "str"},
}
"""Records that a task may use without declaring them. Prompts show them, so they never change."""


class Type(Record, frozen=True):
    kind: Kind
    items: list["Type"] = []
    """A tuple's members, or the one type inside a list, a map or an optional."""
    name: str = ""
    fields: dict[str, "Type"] = {}

    def __str__(self) -> str:
        inside = ", ".join(map(str, self.items))
        if self.kind == "optional":
            return f"{inside}?"
        return f"{self.kind}[{inside}]" if self.items else self.name or self.kind

    def parts(self) -> Iterator["Type"]:
        """Every type within this one, each before the types that hold it."""
        for part in (*self.items, *self.fields.values()):
            yield from part.parts()
        yield self


def parse_type(text: str, records: Mapping[str, Mapping[str, str]]) -> Type:
    """Raise ValueError for what is not a valid type."""
    parts = 0

    def whole(text: str, depth: int) -> Type:
        tokens = ["", *reversed(re.findall(r"\w+|\S", text))]
        parsed = next_type(tokens, depth)
        if tokens[-1]:
            raise ValueError(f"unexpected `{tokens[-1]}` in the type `{text}`")
        return parsed

    def next_type(tokens: list[str], depth: int) -> Type:
        nonlocal parts
        parts += 1
        if depth > DEEPEST or parts > MOST_PARTS:
            raise ValueError(f"a type may nest {DEEPEST} deep and have {MOST_PARTS} parts; no record may hold itself")
        word = tokens.pop()
        if word in ("bool", "int", "float", "str"):
            parsed = Type(cast(Kind, word))
        elif word in ("list", "map", "tuple") and tokens[-1] == "[":
            items: list[Type] = []
            while tokens[-1] == ("," if items else "["):
                tokens.pop()
                items.append(next_type(tokens, depth + 1))
            if tokens.pop() != "]" or (len(items) > 1) != (word == "tuple"):
                raise ValueError(f"write list[T], map[T] (its keys are text) or tuple[A, B, ...], not `{text}`")
            parsed = Type(cast(Kind, word), items)
        elif (fields := records.get(word, EFFECTS.get(word))) is not None:
            parsed = Type("record", name=word, fields={name: whole(field, depth + 1) for name, field in fields.items()})
        else:
            known = "bool, int, float, str, list[T], tuple[A, B], map[T], T? or a name under `records`"
            raise ValueError(f"`{word or text}` is not a valid type; use {known}")
        if tokens[-1] == "?":
            tokens.pop()
            return Type("optional", [parsed])
        return parsed

    return whole(text, 1)


def conform(value: Any, wanted: Type, where: str) -> Any:
    """The value with `2` as `2.0` wherever a float is wanted. Raise ValueError if it does not fit."""
    kind = wanted.kind
    if kind == "optional":
        return None if value is None else conform(value, wanted.items[0], where)
    if kind == "bool" and type(value) is bool:
        return value
    if kind == "str" and type(value) is str and not _SURROGATE.search(value):
        return value
    if kind in ("int", "float") and type(value) is int:
        if abs(value) > LARGEST_INT:
            raise ValueError(f"{where} is outside ±(2^53 - 1), which not every language can hold")
        return float(value) if kind == "float" else value
    if kind == "float" and type(value) is float and math.isfinite(value):
        return value
    if kind == "list" and type(value) is list:
        if _all_fit(value, wanted.items[0].kind):
            return value
        return [conform(item, wanted.items[0], f"{where}[{at}]") for at, item in enumerate(value)]
    if kind == "tuple" and type(value) is list and len(value) == len(wanted.items):
        return [conform(item, wanted.items[at], f"{where}[{at}]") for at, item in enumerate(value)]
    if kind == "map" and type(value) is dict:
        keys = [conform(key, Type("str"), f"a key of {where}") for key in value]
        return {key: conform(value[key], wanted.items[0], f"{where}[{key!r}]") for key in keys}
    if kind == "record" and type(value) is dict:
        if value.keys() != wanted.fields.keys():
            raise ValueError(f"{where} has the fields {list(value)}, but {wanted} has {list(wanted.fields)}")
        return {name: conform(value[name], field, f"{where}.{name}") for name, field in wanted.fields.items()}
    raise ValueError(f"{where} is {value!r:.80}, which is no {wanted}")


def _all_fit(items: list[Any], kind: Kind) -> bool:
    """Check a list of scalars at once. Imported suites hold millions of them."""
    present = set(map(type, items))
    if kind == "int" and present == {int}:
        return bool(min(items) >= -LARGEST_INT and max(items) <= LARGEST_INT)
    if kind == "float" and present == {float}:
        return all(map(math.isfinite, items))
    if kind == "str" and present == {str}:
        return not _SURROGATE.search("".join(items))
    return not items
