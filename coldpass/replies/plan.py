"""What a run would buy, estimated without a call. Nothing here enters a result."""

from contextlib import suppress
from dataclasses import dataclass
from itertools import chain
from statistics import mean

from msgspec.structs import replace

from coldpass.errors import Problem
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


def make_plan(study: Study, prices: Prices | None) -> Plan:
    config, replies = study.config, Replies(study.project)
    firsts = [(cell.name, request.key, request) for _, cell, request in study.first_requests()]
    stored = {key for _, key, _ in firsts if key in replies}
    lengths = [tokens for key in sorted(stored)[:REPLIES_SAMPLED] if (tokens := replies[key].usage.output) is not None]
    length = round(mean(lengths)) if lengths else min(REPLY_TOKENS, config.model.token_limit or REPLY_TOKENS)
    spent = 0.0
    if prices:
        spent = Spending(study.project.store, study.request([], 1, 0, config.trial), prices, scope_of(study)).usd
    plan = Plan({cell.name: CellPlan() for cell in study.cells}, CellPlan(), length, bool(lengths), spent)

    def add(cell: str, request: Request, share: float = 1) -> None:
        """`share` is the chance that the call is needed."""
        rows = (plan.cells[cell], plan.total)
        certain = share == 1
        if certain and request.key in replies:
            for row in rows:
                row.stored += 1
            return
        card, *rest = (len(message.content.encode()) / BYTES_PER_TOKEN for message in request.messages)
        usage = Usage(round(card + sum(rest)), length)
        usd = (prices.cost(usage, batch=config.model.in_batches) or 0) if prices else 0
        worst = prices.worst_case(request) if prices else 0
        for row in rows:
            row.needed += certain
            row.possible += not certain
            row.input += share * (card + sum(rest))
            row.card += share * card
            row.output += share * length
            row.usd += share * usd
            row.worst_usd += worst

    known = _known_repairs(study, stored)
    unknown_turns = Message("user", "x" * round((length + FEEDBACK_TOKENS) * BYTES_PER_TOKEN))
    for cell, _, first in firsts:
        request: Request | None = first
        share = 1.0
        while request and request.attempt <= config.most_attempts:
            add(cell, request, share)
            if share == 1 and (cell, request.key) in known:
                request = known[cell, request.key]
            else:
                request = replace(request, messages=[*request.messages, unknown_turns], attempt=request.attempt + 1)
                share *= FAILING
    return plan


def _known_repairs(study: Study, stored: set[str]) -> dict[tuple[str, str], Request | None]:
    """By cell and reply, the repair that follows it, as this project's runs last judged it. None where it passed."""
    project = study.project
    published = [*bundled_folders(), *published_folders(project)]
    known: dict[tuple[str, str], Request | None] = {}
    for folder in (*published, project.previous, project.current) if study.config.repair != "off" else ():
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
