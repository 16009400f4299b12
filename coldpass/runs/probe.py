"""Try each toolchain on a right and a wrong answer before it judges a model."""

import sys
from collections.abc import Collection, Iterator, Mapping

import msgspec

from coldpass.arms.arm import Arm
from coldpass.corpus.load import Suite
from coldpass.corpus.seal import read_seal
from coldpass.errors import Problem
from coldpass.hashing import hash_data
from coldpass.judge.job import Job
from coldpass.records import Task, Vector
from coldpass.runs.judging import Judging, reference_job
from coldpass.runs.project import Project
from coldpass.runs.study import sealed_suite


def try_toolchains(
    project: Project, judging: Judging, suite: Suite, tasks: Collection[Task], arms: Mapping[str, Arm]
) -> set[str]:
    """A broken toolchain is the harness's fault, and must never come out as a score. Gives the arms left untried."""
    work, untried = [], set()
    for arm in arms.values():
        if arm.config.project:
            # A ticket that is met before any work is done would score as a pass, so every task is tried.
            own = [task for task in tasks if not arm.cannot_take(task)]
            referenced = [task for task in own if arm.name in suite.references[task.id]]
            rights = [reference_job(task, suite.references[task.id][arm.name], arm) for task in referenced]
            work += [((job, True), job) for job in rights]
            work += [((job, False), job) for job in (Job(task, {}, arm) for task in own)]
            untried |= {arm.name} if own and not rights else set()
            continue
        for kind in sorted({task.kind for task in tasks if not arm.cannot_take(task)}):
            # Without a reference of its own, at least the arm that it extends is tried.
            layers = arm.chain if kind == "neutral" else [arm]
            references = (job for layer in layers for job in _references(project, suite, layer))
            if right := next((job for job in references if job.task.kind == kind), None):
                work += [((right, True), right), ((right, False), _wrong(right))]
            if not right or right.arm.name != arm.name:
                untried.add(arm.name)
                print(f"{arm.name} has no reference for a {kind} task, so its toolchain is untried.", file=sys.stderr)
    for (job, is_right), verdict in judging.verdicts(work):
        passed = verdict.outcome == "pass"
        if passed and not is_right and job.task.kind == "project":
            raise Problem(f"The untouched scaffold passes {job.task.id}, so the task measures nothing. Add a check.")
        if passed != is_right:
            cause = "passes a wrong answer to" if passed else f"gives `{verdict.outcome}` for the reference of"
            raise Problem(
                f"The arm {job.arm.name} {cause} {job.task.id}, so it cannot be trusted to judge.\n{verdict.feedback}\n"
                f"Run `coldpass check --arm {job.arm.name}` to see what to mend."
            )
    return untried


def _references(project: Project, own: Suite, arm: Arm) -> Iterator[Job]:
    """The run's own suite first. One without references, such as an imported one, borrows from the others."""

    def suites() -> Iterator[Suite]:
        yield own
        for name, sealed in sorted(read_seal(project.root).suites.items(), key=lambda suite: len(suite[1].tasks)):
            if name != own.name and any(arm.name in task.references for task in sealed.tasks.values()):
                yield sealed_suite(project, name)

    for suite in suites():
        for task in suite.tasks.values():
            if arm.name in suite.references[task.id] and not arm.cannot_take(task):
                yield reference_job(task, suite.references[task.id][arm.name], arm)


def _wrong(right: Job) -> Job:
    """In any language: an empty answer to a native task, or the reference where another value is expected."""
    if right.task.kind == "native":
        return Job(right.task, dict.fromkeys(right.files, "\n"), right.arm)
    first = right.task.vectors[0]
    vectors = [Vector(first.call, first.args, [first.expect])]
    task = msgspec.structs.replace(right.task, vectors=vectors, question=hash_data([right.task.question, "wrong"]))
    return Job(task, right.files, right.arm)
