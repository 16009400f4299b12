"""Try each toolchain on a right and a wrong answer before it judges a model."""

import shlex
import sys
from collections.abc import Collection, Iterator, Mapping
from itertools import chain

import msgspec

from coldpass.arms.arm import Arm
from coldpass.arms.derived.echo import PARAMETER, another_value, answer_with, echo_task
from coldpass.corpus.load import Suite
from coldpass.corpus.types import parse_type
from coldpass.errors import Problem
from coldpass.hashing import hash_data
from coldpass.judge.job import Job
from coldpass.project.layout import Project
from coldpass.project.suites import CONFORMANCE, suites_with_references
from coldpass.records.tasks import Task, Vector
from coldpass.sandbox.selftest import require_confinement
from coldpass.verdicts.jobs import reference_job
from coldpass.verdicts.pool import JudgePool


def choose_probes(
    project: Project, pool: JudgePool, suite: Suite, tasks: Collection[Task], arms: Mapping[str, Arm]
) -> None:
    """Give the judge a right answer for each arm and each kind of task that the arm takes, where there is one."""
    for arm in arms.values():
        for kind in _kinds(arm, tasks):
            if right := _right_answer(project, suite, tasks, arm, kind):
                pool.probes[arm.name, kind] = right


def try_toolchains(
    project: Project, pool: JudgePool, suite: Suite, tasks: Collection[Task], arms: Mapping[str, Arm]
) -> set[str]:
    """A broken toolchain is the harness's fault, and must never come out as a score. Gives the arms left untried."""
    if pool.confined:
        require_confinement("none")
    rights = []
    untried = set()
    for arm in arms.values():
        for kind in _kinds(arm, tasks):
            right = _right_answer(project, suite, tasks, arm, kind)
            if not right:
                untried.add(arm.name)
                print(f"{arm.name} has no reference for a {kind} task, so its toolchain is untried.", file=sys.stderr)
            if right := right or _right_answer_of_base(project, suite, arm, kind):
                rights.append(right)

    wrongs = [_wrong(right) for right in rights if right.task.kind != "project"]
    _require_verdicts(pool, rights, wrongs, fresh=True)
    for right in rights:
        pool.probes[right.arm.name, right.task.kind] = right

    for arm in arms.values():
        if arm.config.project:
            # A ticket that is met before any work is done would score as a pass, so every task is tried.
            others = [job for job in _project_references(suite, tasks, arm) if job not in rights]
            untouched = [Job(task, {}, arm) for task in tasks if not arm.cannot_take(task)]
            _require_verdicts(pool, others, untouched, fresh=False)
    return untried


def _require_verdicts(pool: JudgePool, rights: list[Job], wrongs: list[Job], *, fresh: bool) -> None:
    work = [((job, True), job) for job in rights]
    work += [((job, False), job) for job in wrongs]
    for (job, is_right), verdict in pool.verdicts(work, fresh=fresh):
        passed = verdict.outcome == "pass"
        if passed == is_right:
            continue
        if passed and job.task.kind == "project":
            raise Problem(f"The untouched scaffold passes {job.task.id}, so the task measures nothing. Add a check.")
        cause = "passes a wrong answer to" if passed else f"gives `{verdict.outcome}` for the reference of"
        raise Problem(
            f"The arm {job.arm.name} {cause} {job.task.id}, so it cannot be trusted to judge.\n{verdict.feedback}\n"
            f"{_how_to_fix(job.arm)}"
        )


def _how_to_fix(arm: Arm) -> str:
    command = ["coldpass", "check", "--arm", arm.name]
    checkout = arm.config.project.checkout if arm.config.project else None
    if not checkout:
        return f"Run `{shlex.join(command)}` to see what to fix."
    command.append(f"++arm.{arm.name}.project.checkout='{checkout}'")
    return f"Is your checkout built, with its dependencies? Run `{shlex.join(command)}` to see what to fix."


def _kinds(arm: Arm, tasks: Collection[Task]) -> list[str]:
    return sorted({task.kind for task in tasks if not arm.cannot_take(task)})


def _right_answer(project: Project, suite: Suite, tasks: Collection[Task], arm: Arm, kind: str) -> Job | None:
    if kind == "project":
        return next(_project_references(suite, tasks, arm), None)
    if kind == "neutral" and arm.config.syntax:
        echo = echo_task("int", [7, -1])
        return Job(echo, answer_with(arm, echo, PARAMETER), arm)
    return next((job for job in _references(project, suite, arm) if job.task.kind == kind), None)


def _right_answer_of_base(project: Project, suite: Suite, arm: Arm, kind: str) -> Job | None:
    """Without a reference of its own, at least the arm that it extends is tried."""
    if kind != "neutral" or not arm.base:
        return None
    return _right_answer(project, suite, (), arm.base, kind) or _right_answer_of_base(project, suite, arm.base, kind)


def _project_references(suite: Suite, tasks: Collection[Task], arm: Arm) -> Iterator[Job]:
    for task in tasks:
        if not arm.cannot_take(task) and arm.name in suite.references[task.id]:
            yield reference_job(task, suite.references[task.id][arm.name], arm)


def _references(project: Project, own: Suite, arm: Arm) -> Iterator[Job]:
    """The run's own suite first. One without references, such as an imported one, borrows from the others."""
    for suite in chain([own], suites_with_references(project, arm.name)):
        for task in suite.tasks.values():
            if suite.name == CONFORMANCE and task.kind == "neutral":
                task = arm.within_integers(task)
            if arm.name in suite.references[task.id] and not arm.cannot_take(task):
                yield reference_job(task, suite.references[task.id][arm.name], arm)


def _wrong(right: Job) -> Job:
    """In any language: an empty answer to a native task, or the reference where another value is expected."""
    if right.task.kind == "native":
        return Job(right.task, dict.fromkeys(right.files, "\n"), right.arm)
    first = right.neutral.vectors[0]
    returns = parse_type(right.neutral.function(first.call).returns, right.neutral.records)
    vectors = [Vector(first.call, first.args, another_value(first.expect, returns))]
    task = msgspec.structs.replace(right.neutral, vectors=vectors, question=hash_data([right.task.question, "wrong"]))
    return Job(task, right.files, right.arm)
