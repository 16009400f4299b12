"""Were a run's records made for that run's own requests?

The wording of prompts is not checked, so that a run stays sound when a later release words them otherwise.
"""

from collections.abc import Iterator, Mapping
from itertools import pairwise

from msgspec.structs import replace

from coldpass.hashing import hash_bytes
from coldpass.records.replies import UNKNOWN_PROMPT, Message, Request
from coldpass.records.runs import Attempt, Cell, Run, Sample
from coldpass.records.tasks import Task
from coldpass.runs.prompts import STOPPED


def place_of(sample: Sample, attempt: Attempt) -> str:
    return f"Attempt {attempt.reply.request.attempt} of sample {sample.index} of {sample.task} in {sample.cell}"


class RequestCheck:
    def __init__(self, run: Run, tasks: Mapping[str, Task]) -> None:
        """`tasks` are those of the run's tasks that are at hand."""
        self._run = run
        self._tasks = tasks
        self._asked = {task.id for task in run.tasks}
        self._cells = {cell.name: cell for cell in run.cells}
        self._prompts: dict[tuple[str, str], str] = {}
        """By task and arm: the hash of the first prompt seen."""

    def faults(self, sample: Sample) -> Iterator[str]:
        cell = self._cells.get(sample.cell)
        if cell is None or sample.task not in self._asked or sample.task in cell.left_out:
            yield f"{place_of(sample, sample.first)}: it is none of the run's samples."
            return
        for attempt in sample.attempts:
            for fault in self._attempt_faults(attempt):
                yield f"{place_of(sample, attempt)}: {fault}."
        for fault in self._first_faults(sample.task, cell, sample.first.reply.request):
            yield f"{place_of(sample, sample.first)}: {fault}."
        for failed, repair in pairwise(sample.attempts):
            for fault in self._repair_faults(failed, repair.reply.request):
                yield f"{place_of(sample, repair)}: {fault}."

    def _attempt_faults(self, attempt: Attempt) -> Iterator[str]:
        run = self._run
        request = attempt.reply.request
        if not attempt.reply.intact:
            yield "the reply differs from its checksum"
        if not attempt.judgement.intact:
            yield "the verdict differs from its checksum"
        sent = (request.source, request.model, request.settings, request.trial)
        if sent != (run.source, run.model, run.settings, run.trial):
            yield "the request has another model, setting or trial than the run"
        if (request.workspace is not None) != run.by_agent:
            yield "the request is for another kind of provider than the run's"
        if not run.prompt_unknown and (request.old_result or attempt.reply.form != "reply"):
            yield "it is an old result, but the run does not say that its prompt is unknown"

    def _first_faults(self, task: str, cell: Cell, request: Request) -> Iterator[str]:
        if [message.role for message in request.messages] != ["system", "user"]:
            yield "the request is not one card and one prompt"
            return
        card, prompt = request.messages
        if card.content != cell.card:
            yield "the request has another card than its cell"
        if request.workspace and (request.workspace.card != cell.files or request.workspace.after):
            yield "the agent started with other files than its cell's"
        if self._run.prompt_unknown:
            yield from self._old_result_faults(task, cell, request)
        elif task in self._tasks and not prompt.content.startswith(self._tasks[task].ticket_for(cell.arm).rstrip("\n")):
            yield "the request does not hold the task's ticket"
        prompt_hash = hash_bytes(prompt.content.encode())
        if self._prompts.setdefault((task, cell.arm), prompt_hash) != prompt_hash:
            yield "the request has another prompt than other samples of its task and arm"

    def _old_result_faults(self, task: str, cell: Cell, request: Request) -> Iterator[str]:
        if cell.card or request.messages[1].content != UNKNOWN_PROMPT or self._run.repair != "off":
            yield "the run has an unknown prompt, and yet a card, a ticket or repairs"
        result = request.old_result
        if result is None or (result.task, result.arm) != ("/".join(self._run.locate(task)), cell.arm):
            yield "it is no old result of this task and arm"

    def _repair_faults(self, failed: Attempt, request: Request) -> Iterator[str]:
        before = failed.reply.request
        added = request.messages[len(before.messages) :]
        continues = request.messages[: len(before.messages)] == before.messages
        if not continues or [message.role for message in added] != ["assistant", "user"]:
            yield "the request does not continue the attempt before it"
            return
        if not _quotes(failed, request, added[0]):
            yield "the request repairs another reply than the one before it"
        if not _tells_only_the_failure(failed, added[1].content, blind=self._run.repair == "blind"):
            yield f"the request has other feedback than `repair={self._run.repair}` gives"


def _quotes(failed: Attempt, request: Request, quoted: Message) -> bool:
    workspace = failed.reply.request.workspace
    if workspace:
        return request.workspace == replace(workspace, after=failed.reply.checksum)
    return quoted.content == failed.reply.text or not failed.reply.text.strip()


def _tells_only_the_failure(failed: Attempt, message: str, *, blind: bool) -> bool:
    """Besides the feedback, the message has an opening, a closing, and a line on a reply that was stopped."""
    paragraphs = 2
    feedback = failed.judgement.verdict.feedback
    if not blind and feedback:
        if f"\n\n{feedback}\n\n" not in message:
            return False
        message = message.replace(f"\n\n{feedback}\n\n", "\n\n", 1)
    if not blind and (failed.reply.stop in STOPPED or failed.judgement.outcome == "truncated"):
        paragraphs += 1
    return len(message.split("\n\n")) == paragraphs
