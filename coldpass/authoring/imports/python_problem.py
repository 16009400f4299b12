"""A problem of a Python benchmark, and the results that its own solution gives."""

import ast
import json
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from msgspec.structs import replace

from coldpass.arms.arm import Arm
from coldpass.authoring.imports import recorder
from coldpass.authoring.imports.suite import Origin
from coldpass.judge.driver import Answer
from coldpass.judge.job import Job
from coldpass.records.tasks import Function, NeutralTask, Order, Vector
from coldpass.records.verdicts import Verdict
from coldpass.verdicts.pool import JudgePool

ARM = "python"
SECONDS_PER_TEST = 1
"""A test on which the source's own solution needs more would leave a right answer too little of the time limit."""

_RECORDER = Path(recorder.__file__).read_text(encoding="utf-8")
_FUNCTIONS = [
    Function("load", "str", {"program": "str"}),
    Function("call", "str", {"entry": "str", "arguments": "str"}),
    Function("watch", "str", {"entry": "str", "tests": "str"}),
]


@dataclass
class PythonProblem:
    id: str
    category: str
    origin: Origin
    entry: str
    solution: str
    """A whole program."""
    description: str
    aliases: list[str] = field(default_factory=list)
    prompt: str = ""
    """The code that a `completion` follows."""
    context: str = ""
    """Helpers that the description speaks of."""
    tests: str = ""
    """Code that calls `entry`. It is used where there are no `inputs`."""
    base_inputs: list[list[Any]] = field(default_factory=list)
    extra_inputs: list[list[Any]] = field(default_factory=list)
    tolerance: float = 1e-6
    relative_tolerance: float | None = None
    order: Order = "fixed"
    only_truth: bool = False
    """The source checks only whether the result is true, as a match is, or false, as None is."""
    obstacle: str = ""
    """Why it cannot be a neutral task, if that is known beforehand."""

    def parameters(self) -> list[str]:
        definitions = [node for node in ast.parse(self.solution).body if isinstance(node, ast.FunctionDef)]
        for definition in reversed(definitions):
            if definition.name == self.entry:
                return [argument.arg for argument in (*definition.args.args, *definition.args.kwonlyargs)]
        raise ValueError(f"its solution defines no function {self.entry}")


class Row(NamedTuple):
    """One test: the arguments, and last the result."""

    values: list[Any]
    is_base: bool
    """It is one of the benchmark's original tests, which settle the types."""


class Recording(NamedTuple):
    rows: list[Row]
    dropped: Counter[str]


def record(problem: PythonProblem, pool: JudgePool, arm: Arm) -> Recording:
    """The file's code is a stranger's, so it runs confined."""
    inputs = problem.base_inputs + problem.extra_inputs
    if not inputs:
        [answer] = _run(problem, [Vector("watch", [problem.entry, problem.tests])], pool, arm)
        if answer.kind != "value":
            raise ValueError("its own solution fails its tests")
        rows = [Row([*args, result], is_base=True) for args, result in recorder.untagged(answer.content)]
        return Recording(rows, Counter())

    calls = [Vector("call", [problem.entry, json.dumps(recorder.tagged(args))]) for args in inputs]
    hurried = replace(arm, config=replace(arm.config, limits=replace(arm.config.limits, cpu_seconds=SECONDS_PER_TEST)))
    answers: list[Answer] = []
    while len(answers) < len(calls):
        answers += _run(problem, calls[len(answers) :], pool, hurried)
    recording = Recording([], Counter())
    for position, (args, answer) in enumerate(zip(inputs, answers, strict=True)):
        if answer.kind == "value":
            result = recorder.untagged(answer.content)
            recording.rows.append(Row([*args, result], is_base=position < len(problem.base_inputs)))
        else:
            recording.dropped["on which its own solution raises, is slow or returns too much"] += 1
    return recording


def _run(problem: PythonProblem, calls: list[Vector], pool: JudgePool, arm: Arm) -> list[Answer]:
    """The answers up to the first call that ends the process, that one included."""
    vectors = [Vector("load", [problem.solution]), *calls]
    task = NeutralTask(id=problem.id, tier="S", category="", ticket="", functions=_FUNCTIONS, vectors=vectors)
    answers = pool.judge.answers(Job(task, {"solution.py": _RECORDER}, arm, hasty=True))
    if isinstance(answers, Verdict) or answers[0].kind != "value":
        raise ValueError("its own solution does not load")
    kept = []
    for answer in answers[1:]:
        kept.append(answer)
        if answer.kind == "failure":
            break
    return kept
