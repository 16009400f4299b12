"""Try a suite with its own references: do they pass, what do they answer, and which faults go unnoticed?"""

import json
from collections.abc import Iterator, Mapping, Sequence

import msgspec

from coldpass.arms.arm import Arm
from coldpass.corpus.load import Suite
from coldpass.corpus.mutants import Mutant, mutants
from coldpass.corpus.parse import parse_json
from coldpass.corpus.types import conform, parse_type
from coldpass.corpus.write import vectors_file
from coldpass.errors import Problem
from coldpass.files import replacing
from coldpass.judge.compare import same
from coldpass.judge.job import Job
from coldpass.progress import tracked
from coldpass.project.layout import Project
from coldpass.records.tasks import Task
from coldpass.records.verdicts import Verdict
from coldpass.verdicts.jobs import reference_job
from coldpass.verdicts.pool import JudgePool


def reference_jobs(suite: Suite, tasks: Sequence[Task], arms: Mapping[str, Arm]) -> list[Job]:
    """A deterministic task is its own reference."""
    return [
        reference_job(task, reference, arms[arm])
        for task in tasks
        for arm, reference in ({task.arm: {}} if task.deterministic else suite.references[task.id]).items()
        if arm in arms and not arms[arm].cannot_take(task)
    ]


def respelling_notices(suite: Suite, tasks: Sequence[Task], arms: Mapping[str, Arm]) -> Iterator[str]:
    for arm in arms.values():
        for task in tasks:
            respelt = arm.respellings(task)
            if respelt and not arm.cannot_take(task):
                names = ", ".join(f"`{new}` for `{old}`" for old, new in respelt.items())
                yield f"corpus/{suite.name}/{task.id}: {arm.name} is asked for {names}, a name that it reserves."


def has_constant_answer(task: Task) -> bool:
    firsts = {vector.call: vector for vector in reversed(task.vectors)}
    return task.kind == "neutral" and all(
        vector.rejects == firsts[vector.call].rejects
        and same(firsts[vector.call].expect, vector.expect, task.tolerance)
        for vector in task.vectors
    )


def judge_mutants(pool: JudgePool, label: str, references: Sequence[Job]) -> Iterator[tuple[Job, str, Mutant, bool]]:
    """Each mutant of each Python file with its reference and its path, and whether it was killed."""
    work = [
        ((job, path, mutant), Job(job.task, job.files | {path: mutant.source}, job.arm, hasty=True))
        for job in references
        for path, source in job.files.items()
        if path.endswith(".py") and job.task.kind != "project"
        for mutant in mutants(source)
    ]
    for (job, path, mutant), verdict in tracked(label, len(work), pool.verdicts(work)):
        if verdict.compiled:  # One that does not compile says nothing about the vectors.
            yield job, path, mutant, verdict.outcome != "pass"


def fill_suite(project: Project, suite: Suite, pool: JudgePool, references: Sequence[Job]) -> Iterator[str]:
    """Write a reference's answer, Python's if there is one, into each vector that has none, and say what is written."""
    python_last = sorted(references, key=lambda job: job.arm.config.extension == "py")
    for job in {job.task.id: job for job in python_last}.values():
        if any(vector.expect is msgspec.UNSET for vector in job.task.vectors):
            yield from _fill_task(project, suite, pool, job)


def _fill_task(project: Project, suite: Suite, pool: JudgePool, job: Job) -> list[str]:
    task, where = job.task, f"corpus/{suite.name}/{job.task.id}/vectors.json"
    answers = pool.judge.answers(job)
    if isinstance(answers, Verdict):
        raise Problem(f"The {job.arm.name} reference of {task.id} does not compile:\n{answers.feedback}")
    functions = {function.name: function for function in task.functions}
    lines = parse_json((project.root / where).read_bytes(), where)
    # The task holds its vectors by module, and the file may not.
    order = sorted(
        range(len(lines)),
        key=lambda at: task.modules.index(functions[lines[at].get("call") or task.functions[0].name].module),
    )
    written = []
    for at, vector, answer in zip(order, task.vectors, answers, strict=True):
        if vector.expect is msgspec.UNSET:
            if answer.kind != "value":
                advice = 'If it must be rejected, add "rejects": true.'
                raise Problem(f"{where}: vector {at + 1}: the reference gives no value:\n{answer.content}\n{advice}")
            try:
                returns = parse_type(functions[vector.call].returns, task.records)
                lines[at]["expect"] = conform(answer.content, returns, "the reference's answer")
            except ValueError as error:
                raise Problem(f"{where}: vector {at + 1}: {error}.") from None
            written.append(f"{where}: vector {at + 1}: {json.dumps(lines[at], ensure_ascii=False)}")
    with replacing(project.root / where) as file:
        file.write(vectors_file(lines))
    return written
