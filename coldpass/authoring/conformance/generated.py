"""The programs that the conformance test writes for a short-form arm, each with the settings that it tries."""

from collections.abc import Iterator
from typing import Any

from coldpass.arms.arm import Arm
from coldpass.arms.derived.definitions import call_of
from coldpass.arms.derived.echo import PARAMETER, RECORDS, answer_with, echo_task, edge_values, task_of
from coldpass.arms.derived.literals import Speller
from coldpass.arms.modules import modules_of
from coldpass.authoring.conformance.advice import Advice
from coldpass.authoring.conformance.wrong_answers import Flaw, Probe
from coldpass.corpus.types import parse_type
from coldpass.judge.job import Job
from coldpass.records.tasks import Function, Vector
from coldpass.records.verdicts import Verdict

TYPES = {
    "bool": ("true_value", "false_value"),
    "int": ("int_value",),
    "float": ("float_value",),
    "str": ("escape", "text"),
    "list[int]": ("list_value",),
    "tuple[int, str]": ("tuple_value",),
    "map[int]": ("map_value", "entry"),
    "int?": ("none", "some"),
    "Part": ("record_value", "field", "record_type"),
}
"""Each kind of type, with the keys of `syntax` that spell it."""
NESTED = (
    *("list[list[float]]", "list[str?]", "list[tuple[str, bool]]", "tuple[int?, list[str]]", "list[int]?"),
    *("map[list[int]]", "map[map[str]]", "map[int?]", "map[Part]", "Part?", "Spare", "list[Crate]"),
)
_LOOKALIKES: tuple[tuple[Any, str, Any, str], ...] = (
    ("7", "str", 7, "int"),
    (7, "int", "7", "str"),
    (1, "int", True, "bool"),
    ("", "str", [], "list[int]"),
)
"""A value and its type, and then the value and type that it must not pass for."""


def first_call(arm: Arm, advice: Advice) -> Probe:
    fix = f"{advice.keys('run', 'syntax.function', 'syntax.imports', 'syntax.call')}; or {advice.driver}"
    return _must_pass("a call", _echo(arm, "int", [7, 8]), fix, "a function gives back the number that it gets")


def round_trips(arm: Arm, advice: Advice) -> Iterator[Probe]:
    """A value goes in as a literal, and must come out as it went in."""
    for type_name, keys in TYPES.items():
        fix = advice.keys(*(f"syntax.{key}" for key in keys), _printing_key(arm))
        if type_name == "int":
            fix += f"; or narrow {advice.keys('integers')}"
        yield _round_trip(arm, type_name, f"{fix}; or add the type to {advice.keys('lacks')}")


def nested_round_trips(arm: Arm, advice: Advice) -> Iterator[Probe]:
    for type_name in NESTED:
        entry = "record[optional]" if type_name == "Spare" else _outer_two(type_name)
        yield _round_trip(
            arm, type_name, f'{advice.keys(_printing_key(arm))}; or add "{entry}" to {advice.keys("lacks")}'
        )


def modules_and_exports(arm: Arm, advice: Advice) -> Iterator[Probe]:
    speller = Speller(arm)
    params = {PARAMETER: "int"}
    functions = [Function("pass_on", "int", params, "earlier"), Function("pass_again", "int", params, "later")]
    task = task_of(functions, [Vector("pass_on", [3], 3), Vector("pass_again", [4], 4)])
    inner_call = call_of(speller, modules_of(arm, task)[0].functions[0], [PARAMETER])
    job = Job(task, answer_with(arm, task, PARAMETER, inner_call), arm)
    fix = advice.keys("syntax.imports", "syntax.call", "syntax.file", "build")
    yield _must_pass("modules", job, fix, "one module calls another")

    if word := speller.syntax.export_word:
        job = _echo(arm, "int", [7])
        files = {path: code.replace(f"{word} ", "") for path, code in job.files.items()}
        yield _must_pass("a missing export", Job(job.task, files, arm), advice.keys("syntax.export"), "it passes")


def faulty_answers(arm: Arm, advice: Advice) -> Iterator[Probe]:
    speller = Speller(arm)
    unfinished = task_of([Function("echo_back", "int", {PARAMETER: "int"})], [Vector("echo_back", [7], rejects=True)])
    fix = f"{advice.keys('patterns.broken')} must match that error"
    for use in ("no_such_name.no_such_field", f"no_such_name({PARAMETER})", "no_such_name + 1"):
        job = Job(unfinished, answer_with(arm, unfinished, use), arm)
        yield _must_fail(f"an undefined name, in `{use}`", job, "it is no rejection", "it counts as a rejection", fix)

    if speller.syntax.values_are_text:
        return
    fix = f"{advice.keys(_printing_key(arm))} must tell them apart; or set {advice.keys('syntax.values_are_text')}"
    for value, own_type, expected, type_name in _LOOKALIKES:
        task = echo_task(type_name, [expected])
        if not arm.cannot_take(task) and not arm.cannot_take(echo_task(own_type, [value])):
            literal = speller.literal(value, parse_type(own_type, {}))
            job = Job(task, answer_with(arm, task, literal), arm)
            yield _must_fail(f"{literal} as {type_name}", job, "it fails", "it passes, with the wrong type", fix)


def _printing_key(arm: Arm) -> str:
    assert arm.config.syntax
    if arm.config.syntax.show:
        return "syntax.show"
    return "syntax.program" if arm.config.syntax.program else "syntax.test"


def _outer_two(type_name: str) -> str:
    """How `lacks` names a type within a type, such as `map[list]`."""
    wanted = parse_type(type_name, RECORDS)
    return f"{wanted.kind}[{wanted.items[0].kind}]"


def _round_trip(arm: Arm, type_name: str, fix: str) -> Probe:
    values = edge_values(arm, type_name)
    return _must_pass(type_name, _echo(arm, type_name, values), fix, f"{len(values)} values come back unchanged")


def _echo(arm: Arm, type_name: str, values: list[Any]) -> Job:
    """A type that the arm lacks cannot be spelled, so its job has no files."""
    task = echo_task(type_name, values)
    return Job(task, {} if arm.cannot_take(task) else answer_with(arm, task, PARAMETER), arm)


def _must_pass(what: str, job: Job, fix: str, promise: str) -> Probe:
    def flaw(verdict: Verdict) -> Flaw:
        return None if verdict.outcome == "pass" else (f"it gets `{verdict.outcome}`", fix)

    return Probe(what, job, promise, flaw)


def _must_fail(what: str, job: Job, promise: str, otherwise: str, fix: str) -> Probe:
    def flaw(verdict: Verdict) -> Flaw:
        return (otherwise, fix) if verdict.outcome == "pass" else None

    return Probe(what, job, promise, flaw)
