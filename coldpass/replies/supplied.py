"""Take the replies of `model=file` into the store, a round at a time."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import NamedTuple

from msgspec.structs import replace

from coldpass.errors import Problem
from coldpass.models.config import ModelConfig
from coldpass.models.reply import make_reply
from coldpass.records.replies import Reply, Request, Usage
from coldpass.replies.stored import Replies
from coldpass.replies.supplied_lines import Line, Slot, SuppliedLines
from coldpass.runs.answer_lines import MOST_FAULTS
from coldpass.runs.reply_file import SuppliedAnswer
from coldpass.runs.study import Study
from coldpass.store.locks import locked
from coldpass.store.replies import ReplyStore

Wanted = Callable[[], Iterator[tuple[str, str, Request]]]
"""Streams each request of one round with its task and cell, in the order of the run's records."""

WRITE_PROMPTS = "`coldpass prompts OVERRIDE... --out FILE`, with this run's overrides,"


class Intake(NamedTuple):
    """What the file gave for one round."""

    stored: int
    """The replies that were new to the store."""
    mismatched: list[str]
    """A message for each line that stands where a reply is due, but answers another prompt."""
    missing: list[str]
    """A message for each request that still has no reply."""


class SuppliedReplies:
    def __init__(self, study: Study, held: Replies) -> None:
        self.file = SuppliedLines(study, held)
        self._study = study
        self._held = held
        self._store = ReplyStore(study.project.store)

    def take(self, wanted: Wanted, attempt: int) -> Intake:
        """Store the lines that answer these requests. A line that contradicts the store stops all of them."""
        by_slot: dict[Slot, list[Line]] = defaultdict(list)
        for line in self.file.lines:
            if line.slot.attempt == attempt:
                by_slot[line.slot].append(line)

        answers: dict[str, SuppliedAnswer] = {}
        conflicts = []
        mismatched = []
        unanswered: dict[str, str] = {}
        for task, cell, request in wanted():
            key = request.key
            slot = Slot(task, cell, request.sample, attempt)
            lines = by_slot.pop(slot, [])
            match = next((line for line in lines if line.key == key), None)
            if match is None:
                unanswered.setdefault(key, self.file.why_missing(slot))
            elif key not in self._held:
                answers[key] = match.answer
            elif field := first_difference(self._held[key], match.answer):
                conflicts.append(self.file.about(match, f"its {field} differs from the reply already stored for it"))
            for line in lines:
                if line is match:
                    continue
                if match or (key in self._held and line.key in self._held):
                    self.file.pass_over(line.number, "they answer a prompt that has since changed")
                else:
                    mismatched.append(self.file.about(line, _mismatch(attempt)))
        for lines in by_slot.values():
            for line in lines:
                self.file.pass_over(line.number, "no such repair is due")
        if conflicts:
            advice = (
                "A stored reply is never replaced. Restore the line, or score these replies as another set, "
                f"with trial={self._study.config.trial + 1} or another model.id."
            )
            raise Problem("\n".join([*_first_few(conflicts), advice]))

        stored = self._store_all(wanted, answers)
        missing = [message for key, message in unanswered.items() if key not in self._held]
        return Intake(stored, mismatched, missing)

    def require_whole(self, intake: Intake, attempt: int) -> None:
        if not intake.mismatched and not intake.missing:
            return
        named = intake.mismatched or intake.missing
        if not intake.missing:
            raise Problem("\n".join([*_first_few(named), "The run has no rates. Take such lines out."]))
        lack = f"First replies that it lacks: {len(intake.missing):,}."
        if attempt > 1:
            lack = f"Repairs that are due, as attempt {attempt}: {len(intake.missing):,}."
        advice = (
            f"The run is incomplete and has no rates. {lack} {WRITE_PROMPTS} writes their prompts. Add `reply` to "
            "each line, and run again with model.path at those lines. The replies taken so far stay stored."
        )
        raise Problem("\n".join([*_first_few(named), advice]))

    def _store_all(self, wanted: Wanted, answers: dict[str, SuppliedAnswer]) -> int:
        stored = 0
        for _, _, request in wanted():
            key = request.key
            if key not in answers:
                continue
            with locked(self._store.store, key):
                if key not in self._store:
                    self._store.put(supplied_reply(request, answers[key], self._study.config.model))
                    stored += 1
        return stored


def supplied_reply(request: Request, answer: SuppliedAnswer, model: ModelConfig) -> Reply:
    reply = make_reply(request, answer.completion, cost_usd=None, keys=[])
    date = answer.date or model.default_date or reply.date
    return replace(reply, form=answer.form, date=date).checksummed()


def first_difference(stored: Reply, answer: SuppliedAnswer) -> str | None:
    """What a line leaves out is no difference."""
    given = answer.completion
    if (stored.form, stored.text) != (answer.form, given.text):
        return "text"
    if given.stop_reason is not None and given.stop != stored.stop:
        return "`stop`"
    if given.usage not in (Usage(), stored.usage):
        return "`usage`"
    if answer.date not in (None, stored.date):
        return "`date`"
    return None


def _mismatch(attempt: int) -> str:
    if attempt == 1:
        return "its `messages` are not what the run asks; they were edited, or the card or the ticket has changed"
    return "its `messages` are not what the run asks; they were edited, or the feedback has changed"


def _first_few(messages: list[str]) -> list[str]:
    messages = list(dict.fromkeys(messages))
    if len(messages) <= MOST_FAULTS:
        return messages
    return [*messages[:MOST_FAULTS], f"And {len(messages) - MOST_FAULTS:,} more."]
