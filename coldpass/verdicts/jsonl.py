"""Judge answers that were made elsewhere."""

import gzip
import json
from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import IO, Any, NamedTuple

from msgspec.structs import replace

from coldpass.arms.arm import Arm
from coldpass.corpus.load import Suite
from coldpass.errors import Problem
from coldpass.files import replacing
from coldpass.judge.job import Job
from coldpass.progress import progress
from coldpass.records.replies import Form
from coldpass.records.tasks import Task
from coldpass.records.verdicts import Outcome, Verdict
from coldpass.runs.answer_lines import Fields, TaskNames, answer_of, parse_lines, require_takeable, task_name
from coldpass.verdicts.jobs import job_for_answer
from coldpass.verdicts.pool import JudgePool


class Answers(NamedTuple):
    lines: IO[str]
    """A copy, since the file may be a pipe and too large for memory."""
    about: list[tuple[Task, Form]]
    """Each line's task, and the key of its answer."""


def read_answers(path: Path, suite: Suite, arm: Arm, copy: IO[str]) -> Answers:
    """Every fault is found before anything is judged."""
    names = TaskNames(suite)

    def read_line(_: int, fields: Fields) -> tuple[Task, Form]:
        name = task_name(fields)
        task = names.find(name)
        if task is None:
            raise ValueError(names.unknown(name))
        require_takeable(task, arm)
        form = answer_of(fields)[0]
        require_takeable(task, arm, form)
        copy.write(json.dumps(fields) + "\n")
        return task, form

    about = parse_lines(path, read_line, "Nothing was judged.")
    if not about:
        raise Problem(f"{path} holds no answer.")
    copy.seek(0)
    return Answers(copy, about)


def judge_answers(pool: JudgePool, arm: Arm, answers: Answers, out: Path) -> Counter[Outcome]:
    def jobs() -> Iterator[tuple[Fields, Job | Verdict]]:
        for line, (task, _) in zip(answers.lines, answers.about, strict=True):
            fields = json.loads(line)
            form, text = answer_of(fields)
            yield fields, hastily(job_for_answer(text, form, task, arm)[1])

    outcomes: Counter[Outcome] = Counter()
    with ExitStack() as stack:
        file: IO[bytes] | gzip.GzipFile = stack.enter_context(replacing(out))
        if out.suffix == ".gz":
            file = stack.enter_context(gzip.GzipFile("", "wb", fileobj=file, mtime=0))
        advance = stack.enter_context(progress("judge", len(answers.about)))
        for fields, verdict in pool.verdicts(jobs()):
            file.write(json.dumps(fields | told(verdict)).encode() + b"\n")
            outcomes[verdict.outcome] += 1
            advance()
    return outcomes


def hastily(job: Job | Verdict) -> Job | Verdict:
    """All that `told` gives is settled by the first vector that fails."""
    if isinstance(job, Job) and job.task.kind == "neutral":
        return replace(job, hasty=True)
    return job


def told(verdict: Verdict) -> dict[str, Any]:
    return {"passed": verdict.outcome == "pass", "outcome": verdict.outcome, "feedback": verdict.feedback}
