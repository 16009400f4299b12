"""The lines of `model.path`, each placed in the run. What can be refused without a verdict is refused here."""

import gzip
import json
from collections import Counter, defaultdict
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Annotated, NamedTuple

import msgspec
from msgspec import Meta

from coldpass.errors import Problem
from coldpass.files import replacing
from coldpass.models.notice import notice
from coldpass.project.load import arm_names
from coldpass.records.replies import Message
from coldpass.replies.stored import Replies
from coldpass.runs.answer_lines import FORMS, Fields, TaskNames, numbered_lines, parse_lines, task_name
from coldpass.runs.old_results import OldResults
from coldpass.runs.reply_file import NOTHING_TAKEN, SuppliedAnswer, names_its_prompt, reply_file, supplied_answer
from coldpass.runs.study import Study

MOST_NUMBERS = 10


class Prompt(msgspec.Struct, frozen=True):
    """A line that `coldpass prompts` writes."""

    task_id: str
    cell: str
    sample: Annotated[int, Meta(ge=0, le=2**53)]
    attempt: Annotated[int, Meta(ge=1, le=2**53)]
    messages: list[Message]


def write_prompt_lines(out: Path, prompts: Iterable[Prompt]) -> Counter[int]:
    """Return how many prompts were written, by attempt."""
    _refuse_to_overwrite_replies(out)
    counts: Counter[int] = Counter()
    with replacing(out) as file:
        for prompt in prompts:
            line = json.dumps(msgspec.to_builtins(prompt)).encode() + b"\n"
            file.write(gzip.compress(line, mtime=0) if out.suffix == ".gz" else line)
            counts[prompt.attempt] += 1
    return counts


def _refuse_to_overwrite_replies(out: Path) -> None:
    if not out.exists():
        return
    if not out.is_file():
        raise Problem(f"--out {out} must be a plain file.")
    for _, text in numbered_lines(out):
        with suppress(ValueError, AttributeError, RecursionError):
            fields = json.loads(text)
            if any(fields.get(form) is not None for form in FORMS):
                raise Problem(f"--out {out} holds replies, which would be lost. Name another file.")


class Slot(NamedTuple):
    """The place of one reply in a run."""

    task: str
    cell: str
    sample: int
    attempt: int

    def __str__(self) -> str:
        return f"attempt {self.attempt} of sample {self.sample} of {self.task} in {self.cell}"


class Line(NamedTuple):
    number: int
    slot: Slot
    key: str
    """The key of the request that the line itself shows, which need not be the one that the run makes."""
    answer: SuppliedAnswer


class SuppliedLines:
    def __init__(self, study: Study, held: Replies) -> None:
        self.path = reply_file(study.project, study.config.model)
        self.lines: list[Line] = []
        self._study = study
        self._held = held
        self._names = TaskNames(study.suite)
        self._cells = {cell.name: cell for cell in study.cells}
        self._arms = arm_names(study.project)
        self._by_key: dict[str, Line] = {}
        self._without_reply: dict[Slot, int] = {}
        self._passed_over: dict[str, list[int]] = defaultdict(list)
        """The numbers of the lines that are not scored, by the reason."""
        if study.old_results:
            self._place_old_results(study.old_results)
        elif self.path and self.path.exists():
            parse_lines(self.path, self._read_line, NOTHING_TAKEN)

    def about(self, line: Line, fault: str) -> str:
        return f"{self.path}:{line.number} ({line.slot}): {fault}."

    def why_missing(self, slot: Slot) -> str:
        if self.path is None:
            return "model.path names no file of replies."
        if not self.path.exists():
            return f"model.path names {self.path}, which does not exist."
        if not self.path.stat().st_size:
            return f"{self.path} is empty."
        if slot in self._without_reply:
            return f"{self.path}:{self._without_reply[slot]} ({slot}): it has no `reply`."
        return f"{self.path} has no line for {slot}."

    def pass_over(self, number: int, reason: str) -> None:
        self._passed_over[reason].append(number)

    def name_passed_over(self) -> None:
        """Say which lines were passed over since the last call."""
        for reason, numbers in self._passed_over.items():
            shown = ", ".join(map(str, sorted(numbers)[:MOST_NUMBERS]))
            if len(numbers) > MOST_NUMBERS:
                shown += f" and {len(numbers) - MOST_NUMBERS:,} more"
            notice(f"Lines of {self.path} that are not scored, since {reason}: {shown}.")
        self.forget_passed_over()

    def forget_passed_over(self) -> None:
        self._passed_over.clear()

    def _place_old_results(self, results: OldResults) -> None:
        for task, cell, request in self._study.first_requests():
            number, answer = results.lines[task.id][request.sample]
            self.lines.append(Line(number, Slot(task.id, cell.name, request.sample, 1), request.key, answer))

    def _read_line(self, number: int, fields: Fields) -> None:
        prompt = prompt_in(fields)
        config = self._study.config
        key = self._study.request(prompt.messages, prompt.attempt, prompt.sample, config.trial).key
        task = self._names.find(prompt.task_id)
        slot = Slot(task.id if task else prompt.task_id, prompt.cell, prompt.sample, prompt.attempt)

        if fault := self._why_unknown(slot):
            if key not in self._held:
                raise ValueError(fault)
            self.pass_over(number, "they belong to another run")
        elif reason := self._why_not_asked(slot):
            self.pass_over(number, reason)
        elif fields.get("reply") is None:
            self._without_reply[slot] = number
        else:
            self._add(Line(number, slot, key, supplied_answer(fields)))

    def _add(self, line: Line) -> None:
        earlier = self._by_key.setdefault(line.key, line)
        # Two cells may ask the very same thing. They then share one reply, which may stand under both.
        if earlier is not line and (earlier.slot == line.slot or earlier.answer != line.answer):
            raise ValueError(f"{line.slot} is there twice: line {earlier.number} answers the same request")
        self.lines.append(line)

    def _why_unknown(self, slot: Slot) -> str | None:
        if slot.task not in self._study.suite.tasks:
            return self._names.unknown(slot.task)
        if not any(slot.cell == arm or slot.cell.startswith(f"{arm}-") for arm in self._arms):
            return f"there is no cell {slot.cell!r:.100}; this run has {', '.join(self._cells)}"
        n = self._study.config.n
        if slot.sample >= n:
            return f"{slot} is unknown: n={n} gives the samples 0 to {n - 1}"
        return None

    def _why_not_asked(self, slot: Slot) -> str | None:
        """A run may be narrower than the one whose prompts were answered."""
        cell = self._cells.get(slot.cell)
        if cell is None:
            return f"the run has no cell {slot.cell}"
        if slot.task not in self._study.tasks or slot.task in cell.left_out:
            return f"the run does not ask {slot.task}"
        if slot.attempt > self._study.config.most_attempts:
            return f"the run has no attempt {slot.attempt}"
        return None


def prompt_in(fields: Fields) -> Prompt:
    name = task_name(fields)
    if not names_its_prompt(fields):
        raise ValueError("this line has no `cell`, as an old result, but the first line has one; use two files")
    try:
        # A table of data may have made 1.0 or "1" of a number.
        return msgspec.convert(fields | {"task_id": name}, Prompt, strict=False)
    except msgspec.ValidationError as error:
        cause = str(error).replace("`$.", "`")
        raise ValueError(f"{cause}; keep each field that `coldpass prompts` wrote") from None
