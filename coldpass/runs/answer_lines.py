"""Files of answers that were made elsewhere, one JSON object on each line. `judge` and `model=file` read them."""

import gzip
import json
import zlib
from collections import defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, TypeVar

from coldpass.arms.arm import Arm
from coldpass.corpus.load import Suite
from coldpass.errors import Problem
from coldpass.records.replies import Form
from coldpass.records.tasks import Task

T = TypeVar("T")
Fields = dict[str, Any]

LONGEST_ANSWER = 1 << 20
LONGEST_LINE = 16 << 20
MOST_FAULTS = 20
FORMS: tuple[Form, ...] = ("reply", "solution", "completion")


def numbered_lines(path: Path) -> Iterator[tuple[int, str]]:
    """Yield the lines of a `.jsonl` or `.jsonl.gz` file, without the blank ones."""
    opener = gzip.open if path.suffix == ".gz" else open
    number = 0
    try:
        with opener(path, "rt", encoding="utf-8-sig", errors="surrogateescape") as file:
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
                if number == 1 and line.strip() == "{":
                    raise Problem(f"{path} holds indented JSON. Put one object on each line, as `jq -c .` does.")
                if line.strip():
                    # Files that were joined keep their byte-order marks.
                    yield number, line.removeprefix("\ufeff")
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise Problem(f"{path} is no whole gzip file: {error}.") from None


def parse_lines(path: Path, parse: Callable[[int, Fields], T], closing: str) -> list[T]:
    """Parse each line from its number and its fields. `parse` raises ValueError, and all such lines are named."""
    parsed = []
    faults = []
    for number, text in numbered_lines(path):
        try:
            fields = json.loads(text)
            if not isinstance(fields, dict):
                raise ValueError("each line must be one JSON object with a `task_id`")
            parsed.append(parse(number, fields))
        except json.JSONDecodeError as error:
            faults.append(f"{path}:{number}: this is not JSON: {error.msg}.")
        except (ValueError, RecursionError) as error:
            faults.append(f"{path}:{number}: {error}.")
        if len(faults) == MOST_FAULTS:
            break
    if faults:
        raise Problem("\n".join([*faults, closing]))
    return parsed


def task_name(fields: Fields) -> str:
    if type(fields.get("task_id")) not in (str, int):
        raise ValueError("each line must be one JSON object with a `task_id`")
    return str(fields["task_id"]).strip()


class TaskNames:
    """Finds a task by its id, by an alias, or by `SUITE/ID`."""

    def __init__(self, suite: Suite) -> None:
        self._suite = suite
        self._by_alias: dict[str, list[Task]] = defaultdict(list)
        for task in suite.tasks.values():
            for alias in set(task.aliases):
                self._by_alias[alias].append(task)

    def find(self, name: str) -> Task | None:
        tasks = self._suite.tasks
        if name in tasks:
            return tasks[name]
        matches = self._by_alias.get(name, [])
        if len(matches) > 1:
            meanings = " or ".join(task.id for task in matches)
            raise ValueError(f"{name} may mean {meanings}; write one of those, or run one suite at a time")
        if matches:
            return matches[0]
        return tasks.get(name.removeprefix(f"{self._suite.name}/"))

    def unknown(self, name: str) -> str:
        return f"the suite {self._suite.name} has no task {name!r:.100}"


def answer_of(fields: Fields) -> tuple[Form, str]:
    """Return the line's one answer, with the key that it stands under."""
    given = [form for form in FORMS if fields.get(form) is not None]
    if len(given) != 1 or not isinstance(fields[given[0]], str):
        raise ValueError(
            f"give text under exactly one of `reply`, `solution` and `completion`; found {given or 'none'}"
        )
    form = given[0]
    if len(fields[form]) > LONGEST_ANSWER:
        raise ValueError(f"an answer may have {LONGEST_ANSWER:,} characters")
    # JSON can hold half a surrogate pair; no file can.
    return form, fields[form].encode(errors="replace").decode()


def require_takeable(task: Task, arm: Arm, form: Form = "reply") -> None:
    """Raise ValueError unless an answer of this form to the task can be judged."""
    if task.kind == "project":
        raise ValueError(f"{task.id} is a project task, whose answer is an agent's changes")
    if reason := arm.cannot_take(task):
        raise ValueError(f"{arm.name} cannot take {task.id}: {reason}")
    if form != "reply" and len(arm.paths(task)) > 1:
        raise ValueError(f"{task.id} has several files, so its answer is a `reply` with a block for each")
    if form == "completion" and not task.prompt and task.kind == "neutral":
        raise ValueError(f"{task.id} has no `prompt` for a completion to follow; give the whole code as `solution`")
