"""Judge answers that were made elsewhere."""

import gzip
import json
import zlib
from collections import Counter
from collections.abc import Iterator
from contextlib import nullcontext
from pathlib import Path
from typing import IO, Any, NamedTuple

from coldpass.arms.arm import Arm
from coldpass.corpus.load import Suite
from coldpass.errors import Problem
from coldpass.files import replacing
from coldpass.judge.feedback import NO_CODE
from coldpass.judge.job import Job
from coldpass.progress import progress
from coldpass.records.tasks import Task
from coldpass.records.verdicts import Outcome, Verdict
from coldpass.verdicts.jobs import job_for
from coldpass.verdicts.pool import JudgePool

LONGEST_ANSWER = 1 << 20
LONGEST_LINE = 16 << 20
MOST_FAULTS = 20
FORMS = ("reply", "solution", "completion")


def numbered_lines(path: Path) -> Iterator[tuple[int, str]]:
    """Of a `.jsonl` or `.jsonl.gz` file, without the blank ones."""
    number = 0
    try:
        with (gzip.open if path.suffix == ".gz" else open)(
            path, "rt", encoding="utf-8-sig", errors="surrogateescape"
        ) as file:
            while line := file.readline(LONGEST_LINE + 1):
                number += 1
                if len(line) > LONGEST_LINE:
                    raise Problem(f"{path}:{number}: a line may have {LONGEST_LINE:,} characters.")
                try:
                    line.encode()
                except UnicodeEncodeError:
                    raise Problem(f"{path}:{number}: this is not UTF-8. Save the file as UTF-8.") from None
                if number == 1 and line.lstrip().startswith("["):
                    raise Problem(f"{path} holds a JSON array. Put one object on each line, as `jq -c '.[]'` does.")
                if line.strip():
                    yield number, line
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise Problem(f"{path} is no whole gzip file: {error}.") from None


class Answers(NamedTuple):
    lines: IO[str]
    """A copy, since the file may be a pipe and too large for memory."""
    about: list[tuple[Task, str]]
    """Each line's task, and the key of its answer."""


def read_answers(path: Path, suite: Suite, arm: Arm, copy: IO[str]) -> Answers:
    """Every fault is found before anything is judged."""
    tasks = {name: task for task in suite.tasks.values() for name in (task.id, *task.aliases)}
    answers, faults = [], []
    for number, text in numbered_lines(path):
        try:
            answers.append(_answer(text, suite, tasks, arm))
            copy.write(text)
        except (ValueError, RecursionError) as error:
            cause = f"this is not JSON: {error.msg}" if isinstance(error, json.JSONDecodeError) else error
            faults.append(f"{path}:{number}: {cause}.")
            if len(faults) == MOST_FAULTS:
                break
    if faults or not answers:
        raise Problem("\n".join([*faults, "Nothing was judged."]) if faults else f"{path} holds no answer.")
    copy.seek(0)
    return Answers(copy, answers)


def require_takeable(task: Task, arm: Arm) -> None:
    """Raise ValueError unless a reply to the task can be judged."""
    if task.kind == "project":
        raise ValueError(f"{task.id} is a project task, whose answer is an agent's changes")
    if reason := arm.cannot_take(task):
        raise ValueError(f"{arm.name} cannot take {task.id}: {reason}")


def _answer(text: str, suite: Suite, tasks: dict[str, Task], arm: Arm) -> tuple[Task, str]:
    line = json.loads(text)
    if not isinstance(line, dict) or type(line.get("task_id")) not in (str, int):
        raise ValueError("each line must be one JSON object with a `task_id`")
    if not (task := tasks.get(str(line["task_id"]))):
        raise ValueError(f"the suite {suite.name} has no task {line['task_id']!r:.100}")
    require_takeable(task, arm)
    given = [form for form in FORMS if line.get(form) is not None]
    if len(given) != 1 or not isinstance(line[given[0]], str):
        raise ValueError(
            f"give text under exactly one of `reply`, `solution` and `completion`; found {given or 'none'}"
        )
    if len(line[given[0]]) > LONGEST_ANSWER:
        raise ValueError(f"an answer may have {LONGEST_ANSWER:,} characters")
    if given != ["reply"] and len(arm.paths(task)) > 1:
        raise ValueError(f"{task.id} has several files, so its answer is a `reply` with a block for each")
    if given == ["completion"] and not task.prompt and task.kind == "neutral":
        raise ValueError(f"{task.id} has no `prompt` for a completion to follow; give the whole code as `solution`")
    return task, given[0]


def judge_answers(pool: JudgePool, arm: Arm, answers: Answers, out: Path) -> Counter[Outcome]:
    def job(line: dict[str, Any], task: Task, form: str) -> Job | Verdict:
        text = line[form].encode(errors="replace").decode()  # JSON can hold half a surrogate pair; no file can.
        if form == "reply":
            return job_for(text, task, arm)[1]
        code = (task.prompt or task.ticket) + text if form == "completion" else text.removeprefix("\ufeff")
        return Job(task, {arm.paths(task)[0]: code}, arm) if code.strip() else Verdict("no_code", False, NO_CODE)

    outcomes: Counter[Outcome] = Counter()
    lines = zip(map(json.loads, answers.lines), answers.about, strict=True)
    with (
        replacing(out) as plain,
        gzip.GzipFile("", "wb", fileobj=plain, mtime=0) if out.suffix == ".gz" else nullcontext(plain) as file,
        progress("judge", len(answers.about)) as advance,
    ):
        for line, verdict in pool.verdicts((line, job(line, *about)) for line, about in lines):
            file.write(json.dumps(line | told(verdict)).encode() + b"\n")
            outcomes[verdict.outcome] += 1
            advance()
    return outcomes


def told(verdict: Verdict) -> dict[str, Any]:
    return {"passed": verdict.outcome == "pass", "outcome": verdict.outcome, "feedback": verdict.feedback}
