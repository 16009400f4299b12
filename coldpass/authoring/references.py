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
from coldpass.judge.compare import is_expected
from coldpass.judge.job import Job
from coldpass.progress import tracked
from coldpass.project.layout import Project
from coldpass.records.tasks import Task, Vector
from coldpass.records.verdicts import Verdict
from coldpass.verdicts.jobs import reference_job
from coldpass.verdicts.pool import JudgePool


def reference_jobs(suite: Suite, tasks: Sequence[Task], arms: Mapping[str, Arm]) -> list[Job]:
    """A deterministic task is its own reference."""
    jobs = []
    for task in tasks:
        references = suite.references[task.id]
        if task.kind == "project" and task.deterministic:
            references = {task.arm: {}}
        for name, reference in references.items():
            if name in arms and not arms[name].cannot_take(task):
                jobs.append(reference_job(task, reference, arms[name]))
    return jobs


def respelling_notices(suite: Suite, tasks: Sequence[Task], arms: Mapping[str, Arm]) -> Iterator[str]:
    for arm in arms.values():
        for task in tasks:
            if task.kind != "neutral" or arm.cannot_take(task):
                continue
            if respelt := arm.respellings(task):
                names = ", ".join(f"`{new}` for `{old}`" for old, new in respelt.items())
                yield f"{suite.folder_of(task)}: {arm.name} is asked for {names}, a name that it reserves."


def has_constant_answer(task: Task) -> bool:
    """Each function could pass all its vectors by ignoring its arguments."""
    if task.kind != "neutral":
        return False
    firsts: dict[str, Vector] = {}
    for vector in task.vectors:
        first = firsts.setdefault(vector.call, vector)
        if vector.rejects != first.rejects or not is_expected(first.expect, vector, task):
            return False
    return True


def judge_mutants(pool: JudgePool, label: str, references: Sequence[Job]) -> Iterator[tuple[Job, str, Mutant, bool]]:
    """Each mutant of each Python file with its reference and its path, and whether it was killed."""
    work = []
    for reference in references:
        for path, source in reference.files.items():
            if not path.endswith(".py") or reference.task.kind == "project":
                continue
            for mutant in mutants(source):
                job = Job(reference.task, reference.files | {path: mutant.source}, reference.arm, hasty=True)
                work.append(((reference, path, mutant), job))
    for (reference, path, mutant), verdict in tracked(label, len(work), pool.verdicts(work)):
        if verdict.compiled:  # One that does not compile says nothing about the vectors.
            yield reference, path, mutant, verdict.outcome != "pass"


def fill_suite(project: Project, suite: Suite, pool: JudgePool, references: Sequence[Job]) -> Iterator[str]:
    """Write a reference's answer, Python's if there is one, into each vector that has none, and say what is written."""
    python_last = sorted(references, key=lambda job: job.arm.config.extension == "py")
    chosen = {job.task.id: job for job in python_last if job.task.kind == "neutral"}
    for job in chosen.values():
        if any(vector.expect is msgspec.UNSET for vector in job.neutral.vectors):
            yield from _fill_task(project, suite, pool, job)


def _fill_task(project: Project, suite: Suite, pool: JudgePool, job: Job) -> list[str]:
    task = job.neutral
    where = f"{suite.folder_of(task)}/vectors.json"
    answers = pool.judge.answers(job)
    if isinstance(answers, Verdict):
        raise Problem(f"The {job.arm.name} reference of {task.id} does not compile:\n{answers.feedback}")
    lines = parse_json((project.root / where).read_bytes(), where)

    def module_position(index: int) -> int:
        call = lines[index].get("call") or task.functions[0].name
        return task.modules.index(task.function(call).module)

    # The task holds its vectors by module, and the file may not.
    indexes = sorted(range(len(lines)), key=module_position)
    written = []
    for index, vector, answer in zip(indexes, task.vectors, answers, strict=True):
        if vector.expect is not msgspec.UNSET:
            continue
        place = f"{where}: vector {index + 1}"
        if answer.kind != "value":
            advice = 'If it must be rejected, add "rejects": true.'
            raise Problem(f"{place}: the reference gives no value:\n{answer.content}\n{advice}")
        try:
            returns = parse_type(task.function(vector.call).returns, task.records)
            lines[index]["expect"] = conform(answer.content, returns, "the reference's answer")
        except ValueError as error:
            raise Problem(f"{place}: {error}.") from None
        written.append(f"{place}: {json.dumps(lines[index], ensure_ascii=False)}")
    with replacing(project.root / where) as file:
        file.write(vectors_file(lines))
    return written
