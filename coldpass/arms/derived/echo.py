"""Tasks and answers that coldpass can write in any short-form arm: functions that return what they are given."""

import random
from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from coldpass.arms.arm import Arm
from coldpass.arms.derived.definitions import module_file
from coldpass.arms.derived.literals import Speller
from coldpass.arms.modules import modules_of
from coldpass.corpus.question import question_of
from coldpass.corpus.types import LARGEST_INT, Type, parse_type
from coldpass.records.files import Files
from coldpass.records.tasks import Function, NeutralTask, Vector

PARAMETER = "given"
RECORDS = {
    "Part": {"label": "str", "in_stock": "int", "fragile": "bool"},
    "Spare": {"weight": "int?"},
    "Crate": {"parts": "list[Part]", "tags": "list[str]"},
}

_FLOATS = [0.0, 2.0, -0.5, 1e-07, 1 / 3, 123456789.125, 1e21, -1.5e300]
_TEXTS = [
    *("", " a b ", "007", "true", "null", "[1, 2]"),
    *("\"double\" 'single' `back`", "back\\slash \\n \\u0041 \\", "tab\tline\nreturn\r\n", "\x01a\x1b[0m\x7f"),
    *("${a} $b @c #{d} {{ e }} {value} %s */ // -- \\(f)", "é Жук 日本語 🙂 \x85\u2028"),
]


def task_of(functions: list[Function], vectors: Sequence[Vector]) -> NeutralTask:
    task = NeutralTask(
        id="echo",
        tier="S",
        category="conformance",
        ticket="Return what is given.\n",
        functions=functions,
        records=RECORDS,
        vectors=list(vectors),
        tolerance=1e-9,
    )
    return replace(task, question=question_of(task))


def echo_task(type_name: str, values: Sequence[Any]) -> NeutralTask:
    function = Function("echo_back", type_name, {PARAMETER: type_name})
    return task_of([function], [Vector(function.name, [value], value) for value in values])


def answer_with(arm: Arm, task: NeutralTask, *bodies: str) -> Files:
    """Each body is the expression that one of the task's functions returns. A module imports those before it."""
    speller = Speller(arm)
    modules = modules_of(arm, task)
    by_name = dict(zip(arm.wanted_names(task), bodies, strict=True))
    files = {}
    for position, module in enumerate(modules):
        files[module.file] = module_file(speller, module, by_name, modules[:position]) + "\n"
    return files


def edge_values(arm: Arm, type_name: str) -> list[Any]:
    """Every edge of a plain type. For the others, the empty value and seeded ones that are made of edges."""
    wanted = parse_type(type_name, RECORDS)
    if edges := _edges(arm, wanted):
        return edges
    chance = random.Random(type_name)
    return [emptiest(wanted), *(seeded_value(arm, wanted, chance) for _ in range(12))]


def _edges(arm: Arm, wanted: Type) -> list[Any]:
    lowest, highest = arm.integers or (-LARGEST_INT, LARGEST_INT)
    edges: dict[str, list[Any]] = {
        "bool": [True, False],
        "int": [0, 7, -1, min(highest, LARGEST_INT), max(lowest, -LARGEST_INT)],
        "float": _FLOATS,
        "str": _TEXTS,
    }
    return edges.get(wanted.kind, [])


def emptiest(wanted: Type) -> Any:
    if wanted.kind == "tuple":
        return [emptiest(member) for member in wanted.items]
    if wanted.kind == "record":
        return {name: emptiest(field) for name, field in wanted.fields.items()}
    return {"bool": False, "int": 0, "float": 0.0, "str": "", "list": [], "map": {}, "optional": None}[wanted.kind]


def seeded_value(arm: Arm, wanted: Type, chance: random.Random) -> Any:
    def value_of(inner: Type) -> Any:
        return seeded_value(arm, inner, chance)

    match wanted.kind:
        case "optional":
            return None if chance.random() < 0.3 else value_of(wanted.items[0])
        case "list":
            return [value_of(wanted.items[0]) for _ in range(chance.randint(0, 3))]
        case "map":
            return {key: value_of(wanted.items[0]) for key in chance.sample(_TEXTS, chance.randint(0, 3))}
        case "tuple":
            return [value_of(member) for member in wanted.items]
        case "record":
            return {name: value_of(field) for name, field in wanted.fields.items()}
    return chance.choice(_edges(arm, wanted))


def another_value(value: Any, wanted: Type) -> Any:
    """A value of the same type that differs from this one."""
    if value != emptiest(wanted):
        return emptiest(wanted)
    match wanted.kind:
        case "optional":
            return emptiest(wanted.items[0])
        case "list":
            return [emptiest(wanted.items[0])]
        case "map":
            return {"key": emptiest(wanted.items[0])}
        case "tuple":
            return [another_value(item, member) for item, member in zip(value, wanted.items, strict=True)]
        case "record":
            return {name: another_value(value[name], field) for name, field in wanted.fields.items()}
    return {"bool": True, "int": 1, "float": 1.0, "str": "text"}[wanted.kind]
