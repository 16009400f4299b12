"""Replies that were stored for a card with CRLF line ends or a byte-order mark serve the clean card too."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from msgspec.structs import replace

from coldpass.project.layout import Project
from coldpass.records.replies import Message, Reply, Request
from coldpass.records.runs import Attempt, Cell
from coldpass.records.tasks import Task
from coldpass.replies.stored import Replies
from coldpass.runs.study import Study
from coldpass.store.replies import ReplyStore


class Adopter:
    def __init__(self, project: Project) -> None:
        self.replies = Replies(project)
        self.store = ReplyStore(project.store)

    def adopt(self, request: Request, cards: Sequence[str], first: Reply | None = None) -> None:
        """If the request has no reply, copy one that was drawn with one of these forms of its card.

        `first` is the reply that the request repairs.
        """
        if not cards:
            return
        key = request.key
        if key in self.store or key in self.replies:
            return
        for card in cards:
            former = self._former(request, card, first)
            if former and former.key in self.replies:
                reply = replace(self.replies[former.key], key=key, request=request)
                self.store.put(reply.checksummed())
                return

    def _former(self, request: Request, card: str, first: Reply | None) -> Request | None:
        former = _with_card(request, card)
        if not (first and former.workspace):
            return former
        # An agent's repair names its first reply by a checksum, which covers the card.
        first_key = _with_card(first.request, card).key
        if first_key not in self.replies:
            return None
        former_first = self.replies[first_key]
        if (former_first.scaffold, former_first.changes) != (first.scaffold, first.changes):
            return None
        return replace(former, workspace=replace(former.workspace, after=former_first.checksum))


class AdoptingStudy(Study):
    """Before it gives a request, it copies to the request's key any reply to another saved form of the card."""

    @cached_property
    def _adopter(self) -> Adopter:
        return Adopter(self.project)

    def first_requests(self) -> Iterator[tuple[Task, Cell, Request]]:
        for task, cell, request in super().first_requests():
            self._adopter.adopt(request, self.other_cards[cell.name])
            yield task, cell, request

    def repair_request(self, failed: Attempt) -> Request:
        request = super().repair_request(failed)
        self._adopter.adopt(request, self.other_cards[failed.judgement.cell], failed.reply)
        return request


def _with_card(request: Request, card: str) -> Request:
    system, *turns = request.messages
    workspace = request.workspace
    if workspace:
        files = {path: card if text == system.content else text for path, text in workspace.card.items()}
        workspace = replace(workspace, card=files)
    return replace(request, messages=[Message("system", card), *turns], workspace=workspace)
