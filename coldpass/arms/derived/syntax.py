"""The `syntax` section of an arm. docs/short-form.md describes each key."""

import re
import textwrap
from collections.abc import Sequence
from typing import Annotated, Literal

from msgspec import Meta

from coldpass.records.base import Settings

_PLACEHOLDER = re.compile(r"\{(\w+)(?:\|([^{}]*))?\}")
_FIELD = "{name}: {value}"

Shown = Literal["bool", "int", "float", "str", "list", "tuple", "map", "optional", "field", "join"]


def spell(template: str, **words: str | Sequence[str]) -> str:
    """Fill in a template. Braces around any other word stay, since they are the language's own.

    A list is joined by commas, or by what follows a bar: `{items|; }`. A value of several lines keeps the
    indentation of the line that it is put in.
    """

    def value(match: re.Match[str]) -> str:
        word = words.get(match[1])
        if word is None:
            return match[0]
        if not isinstance(word, str):
            separator = ", " if match[2] is None else match[2]
            word = separator.join(word)
        line = template[: match.start()].rpartition("\n")[2]
        margin = line[: len(line) - len(line.lstrip())]
        return textwrap.indent(word, margin).removeprefix(margin) if margin else word

    return _PLACEHOLDER.sub(value, template)


def uses(template: str, word: str) -> bool:
    return any(match[1] == word for match in _PLACEHOLDER.finditer(template))


class Syntax(Settings, frozen=True):
    function: str
    test: str

    param: str = "{name}"
    comment: str = "# {text}"
    record_type: str = ""
    field_type: str = "{name}: {type}"
    lower_type_names: bool = False
    file: str = "{definitions}"
    imports: str = ""
    export: str = ""
    call: str = "{name}({args})"

    true_value: str = "true"
    false_value: str = "false"
    int_value: str = "{digits}"
    float_value: str = "{digits}"
    text: str = '"{characters}"'
    escape: str = "\\x%02x"
    list_value: str = "[{items}]"
    tuple_value: str = ""
    """Without it, a tuple is written as a list is."""
    map_value: str = "{{entries}}"
    entry: str = "{key}: {value}"
    record_value: str = ""
    """Without it, a record is written as a map is."""
    field: str = _FIELD
    none: str = "null"
    some: str = "{value}"

    program: str = ""
    main: Annotated[str, Meta(pattern=r"^(?!.*\.\.)(\w[\w./-]*)?$")] = ""
    calls_per_program: Annotated[int, Meta(gt=0)] | None = None
    show: dict[Shown, str] = {}
    values_are_text: bool = False
    """As in a shell, where the text `7` and the number 7 are one value."""

    def __post_init__(self) -> None:
        _require("function", self.function, "name", "body")
        _require("call", self.call, "args")
        _require("test", self.test, "call")
        if not self.compares:
            _require("test", self.test, "returned", "end")
        if uses(self.test, "shown") != bool(self.show):
            raise ValueError("`syntax.show` and {shown} in `syntax.test` go together")
        if self.field != _FIELD and not self.record_value:
            raise ValueError("`syntax.field` needs `syntax.record_value`. Without that, a record is written as a map")
        try:
            self.escape % 10
        except (TypeError, ValueError):
            raise ValueError("`syntax.escape` needs one place for a character's code, such as %02x") from None

    @property
    def compares(self) -> bool:
        """The language cannot print, so a test holds the expected value and answers by its exit status."""
        return uses(self.test, "expected")

    @property
    def has_one_empty_value(self) -> bool:
        """An empty list and an empty map are written alike, so no program can tell them apart."""
        return spell(self.list_value, items=[]) == spell(self.map_value, entries=[])

    @property
    def export_word(self) -> str:
        """The word that begins a function's definition and that `export` has too, if there is one."""
        first = self.function.split()[0]
        return first if first.isalpha() and first in self.export.split() else ""

    @property
    def joins_files(self) -> bool:
        """The language has no modules, so the answer's files become part of the test program."""
        if uses(self.program, "answer"):
            return True
        return not (self.imports or uses(self.call, "module") or uses(self.call, "file"))


def _require(key: str, template: str, *words: str) -> None:
    for word in words:
        if not uses(template, word):
            raise ValueError(f"`syntax.{key}` must hold {{{word}}}")
