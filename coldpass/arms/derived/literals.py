"""Types and values in an arm's own language."""

import re
from decimal import Decimal
from typing import Any

from coldpass.arms.arm import Arm
from coldpass.arms.derived.syntax import spell
from coldpass.corpus.types import Type

_ESCAPED = re.compile(r"[^A-Za-z0-9 _.,:;=+*/<>?()\x80-\U0010ffff-]")
"""Each ASCII character that means something in some language's strings, so that no value can become code."""


class Speller:
    def __init__(self, arm: Arm) -> None:
        assert arm.config.syntax
        self.arm = arm
        self.syntax = arm.config.syntax

    def name(self, name: str) -> str:
        """A parameter's or a field's name, changed if the language reserves it."""
        return f"{name}_" if name in self.arm.config.reserved else name

    def record_name(self, record: Type) -> str:
        return self.name(record.name.lower() if self.syntax.lower_type_names else record.name)

    def type(self, wanted: Type) -> str:
        types = self.arm.config.types
        if not types:
            return self._by_example(wanted)
        if wanted.kind == "record":
            return types["record"].replace("{}", self.record_name(wanted), 1)
        items = [self.type(item) for item in wanted.items]
        return spell(types[wanted.kind].replace("{}", "{items}", 1), items=items)

    def _by_example(self, wanted: Type) -> str:
        """A language without names for its types is shown how such a value is written: `[int, ...]`."""
        items = [self._by_example(item) for item in wanted.items]
        match wanted.kind:
            case "list":
                return spell(self.syntax.list_value, items=[items[0], "..."])
            case "tuple":
                return spell(self.syntax.tuple_value or self.syntax.list_value, items=items)
            case "map":
                entry = spell(self.syntax.entry, key="string", value=items[0])
                return spell(self.syntax.map_value, entries=[entry, "..."])
            case "optional":
                return f"{spell(self.syntax.some, value=items[0])} or {self.syntax.none}"
            case "str":
                return "string"
        return wanted.name or wanted.kind

    def text(self, text: str) -> str:
        escaped = _ESCAPED.sub(lambda match: self.syntax.escape % ord(match[0]), text)
        return spell(self.syntax.text, characters=escaped)

    def literal(self, value: Any, wanted: Type) -> str:
        syntax = self.syntax
        match wanted.kind:
            case "bool":
                return syntax.true_value if value else syntax.false_value
            case "int":
                return spell(syntax.int_value, digits=str(value))
            case "float":
                return spell(syntax.float_value, digits=_without_exponent(value))
            case "str":
                return self.text(value)
            case "record":
                fields = {name: self.literal(value[name], field) for name, field in wanted.fields.items()}
                return self.record(wanted, fields)
        return self._container(value, wanted)

    def _container(self, value: Any, wanted: Type) -> str:
        syntax = self.syntax
        inner = wanted.items[0]
        types = {"type": self.type(wanted), "item_type": self.type(inner)}
        if wanted.kind == "optional":
            if value is None:
                return spell(syntax.none, **types)
            return spell(syntax.some, value=self.literal(value, inner), **types)
        if wanted.kind == "map":
            entries = [self._entry(key, self.literal(item, inner)) for key, item in value.items()]
            return spell(syntax.map_value, entries=entries, **types)
        if wanted.kind == "tuple":
            members = [self.literal(item, member) for item, member in zip(value, wanted.items, strict=True)]
            return spell(syntax.tuple_value or syntax.list_value, items=members, **types)
        return spell(syntax.list_value, items=[self.literal(item, inner) for item in value], **types)

    def record(self, record: Type, values: dict[str, str]) -> str:
        syntax = self.syntax
        if not syntax.record_value:
            return spell(syntax.map_value, entries=[self._entry(name, value) for name, value in values.items()])
        fields = [spell(syntax.field, name=self.name(name), value=value) for name, value in values.items()]
        return spell(syntax.record_value, fields=fields, type=self.type(record))

    def _entry(self, key: str, value: str) -> str:
        return spell(self.syntax.entry, key=self.text(key), value=value)


def _without_exponent(number: float) -> str:
    """Languages disagree on how to write an exponent, and agree on `0.0000001`."""
    digits = format(Decimal(repr(number)), "f")
    return digits if "." in digits else f"{digits}.0"
