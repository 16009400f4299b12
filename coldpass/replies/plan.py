"""What a run would pay for, estimated without a call. Nothing here enters a result."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain
from statistics import mean

from msgspec.structs import replace

from coldpass.errors import Problem
from coldpass.measures.outlook import Outlook, outlook_of
from coldpass.models.price import Prices
from coldpass.records.replies import Message, Request, Usage
from coldpass.replies.spending import Spending, scope_of
from coldpass.replies.stored import Replies
from coldpass.runs.folder import read_attempts
from coldpass.runs.index import bundled_folders, published_folders
from coldpass.runs.study import Study

BYTES_PER_TOKEN = 3.5
REPLY_TOKENS = 600
"""Assumed until the model has answered in this run."""
FEEDBACK_TOKENS = 150
FAILING = 0.5
"""The assumed share of the samples not yet judged that need a repair."""
REPLIES_SAMPLED = 200


@dataclass
class CellPlan:
    """Tokens and dollars are those of the calls still to make."""

    stored: int = 0
    needed: int = 0
    """First attempts, and the repairs of samples that are known to have failed."""
    possible: int = 0
    """Repairs of the samples that are not yet judged."""
    input: float = 0
    card: float = 0
    """The part of the input that is the card."""
    output: float = 0
    usd: float = 0
    worst_usd: float = 0


@dataclass
class Plan:
    cells: dict[str, CellPlan]
    total: CellPlan
    reply_tokens: int
    measured: bool
    """`reply_tokens` is the mean of stored replies, and no assumption."""
    spent_usd: float
    """What already counts towards the run's cap."""
    outlook: Outlook | None
    """What the run will be able to show."""


class _Estimator:
    """Estimates the tokens and the price of calls that have not been made."""

    def __init__(self, study: Study, prices: Prices | None, reply_tokens: int) -> None:
        self._config = study.config
        self._prices = prices
        self._reply_tokens = reply_tokens
        self._unknown_turns = Message("user", "x" * round((reply_tokens + FEEDBACK_TOKENS) * BYTES_PER_TOKEN))

    def add_call(self, row: CellPlan, request: Request, share: float) -> None:
        """`share` is the chance that the call is needed."""
        if share == 1:
            row.needed += 1
        else:
            row.possible += 1
        row.input += share * _tokens(request.messages)
        row.card += share * _tokens(request.messages[:1])
        row.output += share * self._reply_tokens
        row.usd += share * self._usd(request)
        if self._prices:
            row.worst_usd += self._prices.worst_case(request)

    def unknown_repair(self, request: Request) -> Request:
        return replace(request, messages=[*request.messages, self._unknown_turns], attempt=request.attempt + 1)

    def usd_of_sample(self, request: Request) -> float:
        """Estimate what a new sample costs, from its first request to its last repair."""
        usd = 0.0
        for round_number in range(self._config.most_attempts):
            usd += FAILING**round_number * self._usd(request)
            request = self.unknown_repair(request)
        return usd

    def _usd(self, request: Request) -> float:
        if self._prices is None:
            return 0
        usage = Usage(round(_tokens(request.messages)), self._reply_tokens)
        return self._prices.cost(usage, batch=self._config.model.in_batches) or 0


def make_plan(study: Study, prices: Prices | None) -> Plan:
    config = study.config
    replies = Replies(study.project)
    firsts = [(cell.name, request) for _, cell, request in study.first_requests()]
    stored = {request.key for _, request in firsts if request.key in replies}
    measured_tokens = _mean_reply_tokens(replies, stored)
    reply_tokens = measured_tokens
    if reply_tokens is None:
        reply_tokens = min(REPLY_TOKENS, config.model.token_limit or REPLY_TOKENS)
    estimator = _Estimator(study, prices, reply_tokens)

    cells = {cell.name: CellPlan() for cell in study.cells}
    total = CellPlan()
    known = _known_repairs(study, stored)
    for cell, first in firsts:
        request: Request | None = first
        share = 1.0
        while request and request.attempt <= config.most_attempts:
            is_stored = share == 1 and request.key in replies
            for row in (cells[cell], total):
                if is_stored:
                    row.stored += 1
                else:
                    estimator.add_call(row, request, share)
            if share == 1 and (cell, request.key) in known:
                request = known[cell, request.key]
            else:
                request = estimator.unknown_repair(request)
                share *= FAILING

    spent = 0.0
    sample_usd = None
    if prices:
        spent = Spending(study.project.store, study.request([], 1, 0, config.trial), prices, scope_of(study)).usd
    if prices and firsts:
        sample_usd = mean(estimator.usd_of_sample(request) for _, request in firsts if request.sample == 0)
    return Plan(cells, total, reply_tokens, measured_tokens is not None, spent, _outlook(study, sample_usd))


def _tokens(messages: Sequence[Message]) -> float:
    return sum(len(message.content.encode()) for message in messages) / BYTES_PER_TOKEN


def _mean_reply_tokens(replies: Replies, stored: set[str]) -> int | None:
    lengths = []
    for key in sorted(stored)[:REPLIES_SAMPLED]:
        tokens = replies[key].usage.output
        if tokens is not None:
            lengths.append(tokens)
    return round(mean(lengths)) if lengths else None


def _outlook(study: Study, sample_usd: float | None) -> Outlook | None:
    config = study.config
    return outlook_of(
        study.cells,
        list(study.tasks),
        config.n,
        measures=config.most_attempts,
        copies=study.request([], 1, 0, 0).settings.get("temperature") == 0,
        sample_usd=sample_usd,
    )


def _known_repairs(study: Study, stored: set[str]) -> dict[tuple[str, str], Request | None]:
    """Give, by cell and reply, the repair that follows it as this project's runs last judged it, or None for a pass."""
    project = study.project
    published = [*bundled_folders(), *published_folders(project)]
    known: dict[tuple[str, str], Request | None] = {}
    if study.config.repair == "off":
        return known
    for folder in (*published, project.previous, project.current):
        keys = set(stored)
        # An unfinished run may have no verdicts yet, or those of other replies.
        with suppress(FileNotFoundError, Problem):
            for attempt in chain(read_attempts(folder, 1), read_attempts(folder, 2)):
                judged = attempt.judgement
                if attempt.reply.key in keys and judged.cell in study.arm_of and judged.task in study.tasks:
                    repair = None if judged.outcome == "pass" else study.repair_request(attempt)
                    known[judged.cell, attempt.reply.key] = repair
                    if repair:
                        keys.add(repair.key)
    return known
