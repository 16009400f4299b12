"""Answers that another harness kept. They name a task but no prompt, so the file itself says what the run holds."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from coldpass.arms.arm import Arm
from coldpass.corpus.load import Suite
from coldpass.errors import Problem
from coldpass.hashing import hash_bytes
from coldpass.project.config import Config
from coldpass.project.layout import Project
from coldpass.records.replies import UNKNOWN_PROMPT_SOURCE, OldResult, Request
from coldpass.records.runs import Cell
from coldpass.records.tasks import Task
from coldpass.runs.answer_lines import Fields, TaskNames, parse_lines, require_takeable, task_name
from coldpass.runs.reply_file import (
    NOTHING_TAKEN,
    SuppliedAnswer,
    holds_old_results,
    names_its_prompt,
    reply_file,
    supplied_answer,
)

MOST_NAMED = 10


class OldLine(NamedTuple):
    number: int
    answer: SuppliedAnswer


class OldResults:
    def __init__(self, path: Path, suite: Suite, config: Config) -> None:
        self.path = path
        self.lines: dict[str, list[OldLine]] = defaultdict(list)
        """By task. A task's first line is its sample 0."""
        self.notices: list[str] = []
        self._suite = suite
        self._config = config
        self._names = TaskNames(suite)
        self._unknown: dict[str, int] = {}
        """The first line of each task that the suite lacks."""
        self._not_imported: dict[str, int] = {}
        """The same for tasks that an importer has skipped. That was no choice of the file's, and flatters nobody."""
        self._imported_sets = _sets_in(suite)
        parse_lines(path, self._read_line, NOTHING_TAKEN)

    def _read_line(self, number: int, fields: Fields) -> None:
        if "task_id" not in fields and isinstance(fields.get("eval"), dict):
            self._read_evalplus_results(number, fields)
            return
        if names_its_prompt(fields):
            raise ValueError("this line answers `coldpass prompts`, but the first is an old result; use two files")
        if fields.get("attempt") not in (None, 0, 1):
            raise ValueError("an old result is a first attempt; take the lines of later attempts out")
        name = task_name(fields)
        answer = supplied_answer(fields)
        if answer.date is None:
            answer = answer._replace(date=self._config.model.default_date)
        if task := self._names.find(name):
            self.lines[task.id].append(OldLine(number, answer))
        elif _set_of(name) in self._imported_sets:
            self._not_imported.setdefault(name, number)
        else:
            self._unknown.setdefault(name, number)

    def _read_evalplus_results(self, number: int, fields: Fields) -> None:
        """EvalPlus's `eval_results.json` is one line, with a date and each task's list of answers."""
        for name, answers in fields["eval"].items():
            if not isinstance(answers, list) or not all(isinstance(answer, dict) for answer in answers):
                raise ValueError(f"`eval` holds no list of answers for {name!r:.100}")
            for answer in answers:
                self._read_line(number, {"task_id": name, "date": fields.get("date"), **answer})

    def fewest_lines(self, tasks: Sequence[Task]) -> int | None:
        """Return how many samples the file has for every one of these tasks that it answers at all."""
        return min((len(self.lines[task.id]) for task in tasks if task.id in self.lines), default=None)

    def select(self, chosen: Sequence[Task], arms: Sequence[Arm]) -> tuple[list[Task], Cell]:
        """Return the tasks to score and the run's one cell, or refuse a file that does not fit the config."""
        arm = self._only_arm(arms)
        left_out = {task.id: reason for task in chosen if (reason := arm.cannot_take(task))}
        takeable = [task for task in chosen if task.id not in left_out]
        answered = [task for task in takeable if task.id in self.lines]
        self._require_judgeable(answered, arm)

        gaps = self._gaps(takeable)
        if not answered:
            raise Problem("\n".join([*gaps, f"{self.path} answers none of the chosen tasks. Check `suite`."]))
        if gaps and not self._config.model.takes_part_of_file:
            advice = (
                "The run has no rate. If the file is whole, model.partial=true scores the tasks that both it and "
                "the suite have, each on its first n lines."
            )
            raise Problem("\n".join([*gaps, advice]))
        self._require_enough(answered)
        self.notices = [*gaps, *self._further_notices(answered)]

        tasks = [task for task in chosen if task.id in left_out or task.id in self.lines]
        return tasks, Cell(arm.name, arm.name, None, "", hash_bytes(b""), left_out)

    def request(self, request: Request, task: Task, cell: Cell) -> Request:
        """Make the request stand for one line. The date is in its key, so that a later set of results is another."""
        line = self.lines[task.id][request.sample]
        name = task.id if self._suite.members else f"{self._suite.name}/{task.id}"
        return replace(request, source=UNKNOWN_PROMPT_SOURCE, old_result=OldResult(name, cell.arm, line.answer.date))

    def _only_arm(self, arms: Sequence[Arm]) -> Arm:
        overrides = []
        if len(arms) != 1:
            overrides.append("arm=NAME")
        if self._config.repair != "off":
            overrides.append("repair=off")
        if overrides:
            raise Problem(
                f"The lines of {self.path} have no `cell` and no `messages`, so they are old results with an unknown "
                f"prompt. Those are scored in one arm and without repair: add {' '.join(overrides)}."
            )
        return arms[0]

    def _require_judgeable(self, tasks: Sequence[Task], arm: Arm) -> None:
        for task in tasks:
            for line in self.lines[task.id]:
                try:
                    require_takeable(task, arm, line.answer.form)
                except ValueError as error:
                    raise Problem(f"{self.path}:{line.number}: {error}.\n{NOTHING_TAKEN}") from None

    def _gaps(self, tasks: Sequence[Task]) -> list[str]:
        """Name each way in which the file is not one whole set of answers. To pass over one could flatter."""
        gaps = []
        if self._unknown:
            gaps.append(f"{self.path} names tasks that the suite {self._suite.name} lacks: {_placed(self._unknown)}.")
        if missing := [task.id for task in tasks if task.id not in self.lines]:
            gaps.append(f"{self.path} has no line for {len(missing):,} of {len(tasks):,} tasks: {_some(missing)}.")
        counts = {task.id: len(self.lines[task.id]) for task in tasks if task.id in self.lines}
        if len(set(counts.values())) > 1:
            usual = Counter(counts.values()).most_common(1)[0][0]
            odd = [f"{task} has {count}" for task, count in counts.items() if count != usual]
            gaps.append(f"The tasks in {self.path} have unequal numbers of lines: {_some(odd)}, the others {usual}.")
        return gaps

    def _require_enough(self, tasks: Sequence[Task]) -> None:
        n = self._config.n
        if short := [task.id for task in tasks if len(self.lines[task.id]) < n]:
            raise Problem(
                f"{self.path} has fewer than n={n} lines for {_some(short)}. Give n={self.fewest_lines(tasks)}."
            )

    def _further_notices(self, tasks: Sequence[Task]) -> list[str]:
        n = self._config.n
        notices = []
        if self._not_imported:
            notices.append(f"Not scored, since they are not in {self._suite.name}: {_placed(self._not_imported)}.")
        total = sum(len(lines) for lines in self.lines.values())
        if unused := total - n * len(tasks):
            notices.append(
                f"Not scored: {unused:,} of the answers in {self.path}, which are beyond n={n} or for other tasks."
            )
        if any(line.answer.date is None for task in tasks for line in self.lines[task.id]):
            notices.append(
                f"Lines of {self.path} have no `date`, so they are dated by the first run that read them. "
                "model.date=YYYY-MM-DD dates them."
            )
        return notices


def read_old_results(project: Project, config: Config, suite: Suite) -> OldResults | None:
    """Return None unless the config names a file of old results."""
    path = reply_file(project, config.model)
    if path and holds_old_results(path):
        return OldResults(path, suite, config)
    return None


def _set_of(name: str) -> str:
    """Return `HumanEval` for `HumanEval/12`, and nothing for a name of another form."""
    prefix, _, number = name.rpartition("/")
    return prefix if number.isdecimal() else ""


def _sets_in(suite: Suite) -> set[str]:
    sets: set[str] = set()
    for task in suite.tasks.values():
        sets.update(map(_set_of, task.aliases))
    return sets - {""}


def _placed(lines: dict[str, int]) -> str:
    return _some([f"{name!r:.100} (line {number})" for name, number in lines.items()])


def _some(names: Sequence[str]) -> str:
    shown = ", ".join(names[:MOST_NAMED])
    if len(names) > MOST_NAMED:
        return f"{shown} and {len(names) - MOST_NAMED:,} more"
    return shown
