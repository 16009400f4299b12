"""Faulty answers in any language, derived from a right one, each with what must become of it."""

from collections.abc import Callable
from typing import NamedTuple

from msgspec.structs import replace

from coldpass.arms.arm import Arm
from coldpass.authoring.conformance.advice import Advice
from coldpass.corpus.types import LARGEST_INT
from coldpass.errors import Problem
from coldpass.hashing import hash_data
from coldpass.judge.job import Job
from coldpass.records.tasks import Task, Vector
from coldpass.records.verdicts import Verdict

GARBAGE = ')]} this is no code ([{ "\n'

Flaw = tuple[str, str] | None
"""What went wrong, and what to fix."""


class Probe(NamedTuple):
    """An answer, and what must become of it."""

    what: str
    job: Job
    promise: str
    flaw: Callable[[Verdict], Flaw]


def neutral_faults(basics: Job, advice: Advice) -> list[Probe]:
    """The reference of `basics`, against vectors that it does not meet."""

    def against(*vectors: Vector) -> Job:
        task = replace(basics.neutral, vectors=list(vectors), question=hash_data([basics.task.question, vectors]))
        return replace(basics, task=task)

    def crash(verdict: Verdict) -> Flaw:
        match [result.outcome for result in verdict.results]:
            case ["pass", _]:
                return "it counts as a rejection", advice.crash
            case ["wrong", _]:
                return (
                    f"depth_of({deepest}) returned",
                    "the reference of `basics`: its recursion must not be optimised away",
                )
            case [_, "pass"] | ["timeout" | "memory" | "output_limit", _]:  # A limit ends the answer.
                return None
        return "the call after it fails", advice.restart

    def restart(verdict: Verdict) -> Flaw:
        began = verdict.results and verdict.results[0].outcome == "pass"
        return None if began else ("with {start} at 1, the first line does not answer the second call", advice.restart)

    deepest = min(basics.arm.integers[1], LARGEST_INT) if basics.arm.integers else LARGEST_INT
    deep = against(Vector("depth_of", [deepest], rejects=True), Vector("depth_of", [3], 3))
    # The judge still takes the first line for the first call's, so that call expects the second's value.
    late = against(Vector("flip_sign", [1], -2), Vector("flip_sign", [2], -2))
    faults = [
        _gets("a wrong answer", against(Vector("flip_sign", [7], 7)), "wrong", advice.driver),
        _gets("a rejecting answer", against(Vector("only_positive", [0], 0)), "runtime_error", advice.rejection),
        Probe(
            "a crashing answer", deep, "it is no rejection, and unless it meets a limit the next call is made", crash
        ),
    ]
    if not basics.arm.chain[-1].config.syntax:  # coldpass writes a new program for the remaining calls.
        restarted = replace(late, arm=_starting_late(late.arm))
        faults.append(Probe("a new process", restarted, "it begins at {start}", restart))
    return faults


def native_faults(right: Job, advice: Advice) -> list[Probe]:
    wrong = {path: code.replace("42", "43") for path, code in right.files.items()}
    if wrong == right.files:
        raise Problem(f"The reference of {right.task.id} must hold the number 42: the wrong answer has 43 for it.")
    fix = f"{advice.keys('test', 'patterns.runtime_error', 'patterns.compile_error')}, or the task's tests"
    return [
        _gets("a wrong native answer", replace(right, files=wrong), "wrong", fix),
        garbage(right.task, right.arm, advice),
    ]


def garbage(task: Task, arm: Arm, advice: Advice) -> Probe:
    job = Job(task, dict.fromkeys(arm.paths(task), GARBAGE), arm)
    if task.kind == "native":
        fix = advice.keys("test.build", "patterns.compile_error")
        return _gets("a non-compiling native answer", job, "compile_error", fix)
    return _gets("a non-compiling answer", job, "compile_error", advice.compiling)


def _gets(what: str, job: Job, outcome: str, fix: str) -> Probe:
    def flaw(verdict: Verdict) -> Flaw:
        return None if verdict.outcome == outcome else (f"it gets `{verdict.outcome}`, not `{outcome}`", fix)

    return Probe(what, job, f"it gets `{outcome}`", flaw)


def _starting_late(arm: Arm) -> Arm:
    if arm.base:
        return replace(arm, base=_starting_late(arm.base))
    run: list[str | int] = [str(word).replace("{start}", "1") for word in arm.config.run or ()]
    return replace(arm, config=replace(arm.config, run=run))
