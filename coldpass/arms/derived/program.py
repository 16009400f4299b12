"""The program that makes a task's calls, written out in the arm's language."""

from collections.abc import Sequence
from typing import NamedTuple

from coldpass.arms.arm import Arm
from coldpass.arms.derived.definitions import call_of, import_lines
from coldpass.arms.derived.literals import Speller
from coldpass.arms.derived.syntax import Shown, spell, uses
from coldpass.arms.modules import Call, Module
from coldpass.corpus.types import Type
from coldpass.errors import Problem
from coldpass.records.files import Files

RESULT = "result"
"""The variable that `{shown}` reads."""


class Marks(NamedTuple):
    """What a test prints around a result. They are letters and digits, so any string literal can hold them."""

    returned: str
    raised: str
    end: str
    quote: str
    """Stands on both sides of a text, which then needs no escapes."""

    @classmethod
    def of(cls, token: str) -> "Marks":
        return cls(*(token + name for name in cls._fields))


def main_file(arm: Arm) -> str:
    assert arm.config.syntax
    return arm.config.syntax.main or arm.file_name("derived_tests")


class ProgramWriter:
    def __init__(self, arm: Arm, modules: Sequence[Module], token: str) -> None:
        self.speller = Speller(arm)
        self.syntax = self.speller.syntax
        self.modules = modules
        self.marks = Marks.of(token)

    def program(self, tests: Sequence[str], answer: Files) -> str:
        """The answer and the imports come first, and the tests last, unless `syntax.program` places them."""
        parts = {
            "answer": "\n".join(answer.values()) if self.syntax.joins_files else "",
            "imports": "\n".join(import_lines(self.speller, self.modules)),
            "tests": "\n".join(tests),
        }
        template = self.syntax.program.rstrip("\n")
        for name in ("imports", "answer"):
            if parts[name] and not uses(template, name):
                template = f"{{{name}}}\n{template}"
        if not uses(template, "tests"):
            template += "\n{tests}"
        return spell(template, **parts, **self.marks._asdict()) + "\n"

    def test(self, call: Call, expected: str = "") -> str:
        function = call.function
        params = function.params.values()
        args = [self.speller.literal(arg, param) for arg, param in zip(call.args, params, strict=True)]
        words = {"call": call_of(self.speller, function, args), "expected": expected}
        words["type"] = self.speller.type(function.returns)
        if self.syntax.show:
            words["shown"] = self._shown(RESULT, function.returns, depth=1)
        return spell(self.syntax.test, **words, **self.marks._asdict()).rstrip("\n")

    def _shown(self, value: str, wanted: Type, depth: int) -> str:
        """An expression for the text of a value, in a language that must know its type to print it."""
        item = f"item{depth}"
        match wanted.kind:
            case "bool" | "int" | "float":
                return self._show(wanted.kind, value=value)
            case "str":
                text = self._show("str", value=value)
                return self._joined(self._text(self.marks.quote), text, self._text(self.marks.quote))
            case "optional":
                return self._show(
                    "optional", value=value, item=item, shown=self._shown(item, wanted.items[0], depth + 1)
                )
            case "list":
                shown = self._joined(self._shown(item, wanted.items[0], depth + 1), self._text(","))
                return self._within("[]", self._show("list", value=value, item=item, shown=shown))
            case "map":
                key = f"key{depth}"
                entry = self._shown(key, Type("str"), depth + 1), self._shown(item, wanted.items[0], depth + 1)
                shown = self._joined(*entry, self._text(","))
                return self._within("{}", self._show("map", value=value, key=key, item=item, shown=shown))
            case "tuple":
                return self._shown_tuple(value, wanted, depth)
        return self._shown_record(value, wanted, depth)

    def _shown_tuple(self, value: str, wanted: Type, depth: int) -> str:
        items = [f"item{depth}_{position}" for position in range(len(wanted.items))]
        parts = []
        for item, member in zip(items, wanted.items, strict=True):
            parts += [self._shown(item, member, depth + 1), self._text(",")]
        return self._within("[]", self._show("tuple", value=value, items=items, shown=self._joined(*parts)))

    def _shown_record(self, value: str, wanted: Type, depth: int) -> str:
        parts = []
        for name, field in wanted.fields.items():
            spelled = self.speller.name(name) if self.syntax.record_value else name
            member = self._show("field", value=value, name=spelled, type=self.speller.type(wanted))
            parts += [self._text(f' "{name}": '), self._shown(member, field, depth + 1)]
        return self._within("{}", *parts)

    def _within(self, brackets: str, *parts: str) -> str:
        return self._joined(self._text(brackets[0]), *parts, self._text(brackets[1]))

    def _joined(self, *parts: str) -> str:
        return self._show("join", parts=parts)

    def _text(self, text: str) -> str:
        return self.speller.text(text)

    def _show(self, key: Shown, /, **words: str | Sequence[str]) -> str:
        if key not in self.syntax.show:
            raise Problem(f"conf/arm/{self.speller.arm.name}.yaml: `syntax.show` needs `{key}`.")
        return spell(self.syntax.show[key], **words)
