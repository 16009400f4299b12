"""Get every reply that the store lacks, once."""

import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, closing, suppress
from functools import partial
from itertools import islice

from coldpass.errors import Problem
from coldpass.models.agent import AgentSetups
from coldpass.models.config import ModelConfig
from coldpass.models.notice import notice
from coldpass.models.price import Prices, prices_of
from coldpass.models.sender import BatchSender, Sender, make_sender
from coldpass.progress import progress
from coldpass.project.layout import Project
from coldpass.records.replies import Request
from coldpass.replies.batches import Batches
from coldpass.replies.budget import DEFAULT_USD, Budget, dollars
from coldpass.replies.calls import Bill, Calls
from coldpass.replies.retry import Retries
from coldpass.replies.spending import Scope, Spending, ledger_name, scope_of
from coldpass.replies.stored import Replies
from coldpass.replies.unanswered import is_answered, way_around_filter
from coldpass.runs.log import Work, log
from coldpass.runs.study import Study
from coldpass.store.locks import locked
from coldpass.store.replies import ReplyStore

MOST_AT_ONCE = 25_000
"""Requests in memory. That of a repair holds the first reply."""


def buy(
    requests: Iterable[Request],
    *,
    model: ModelConfig,
    project: Project,
    budget_usd: float | None,
    concurrency: int,
    run_id: str,
    stage: str,
    confined: bool = True,
    setups: Callable[[], AgentSetups] | None = None,
    study: Study | None = None,
    held: Replies | None = None,
) -> None:
    """On return, the store or a published run holds a reply to every request.

    The budget covers the samples of `study`, or without one all calls to this model under these settings.
    """
    replies = ReplyStore(project.store)
    bill = Bill()
    lacking = _lacking(requests, model, held or Replies(project))
    # With the cards in reach, a cell without one could read it.
    hidden = (*project.hidden, *project.card_folders)
    needed: dict[str, Request] = {}
    earlier = 0
    try:
        while needed := dict(islice(lacking, MOST_AT_ONCE)):
            if model.is_embedded:  # It keeps the prompt of the call before.
                needed = dict(sorted(needed.items(), key=lambda item: item[1].messages[0].content))
            sender = partial(make_sender, model, hidden=hidden, confined=confined, setups=setups() if setups else None)
            scope = scope_of(study) if study and model.has_prices else Scope([run_id])
            _buy(needed, model, replies, budget_usd, concurrency, scope, stage, sender, bill)
            if bill.unanswered:
                raise bill.unanswered[0][1]
            earlier += len(needed)
            needed = {}
    except (Problem, OSError, KeyboardInterrupt) as error:
        if not needed:  # No call has failed: the requests could not be read.
            raise
        later = len({key for key, _ in lacking} - needed.keys())
        missing = later + sum(key not in replies for key in needed)
        due = earlier + len(needed) + later
        lines = [
            _cause(error, project),
            way_around_filter(study, bill.unanswered) if study else "",
            f"The run is incomplete and has no rates: {stage} lacks {missing:,} of the {due:,} replies it had to "
            "draw. Those that arrived are stored; the same command resumes the run.",
        ]
        raise Problem("\n".join(filter(None, lines))) from None
    finally:
        _report(bill, project, stage)


def _lacking(requests: Iterable[Request], model: ModelConfig, held: Replies) -> Iterator[tuple[str, Request]]:
    for request in requests:
        key = request.key
        if not is_answered(key, model, held):
            yield key, request


def _buy(
    needed: dict[str, Request],
    model: ModelConfig,
    replies: ReplyStore,
    budget_usd: float | None,
    concurrency: int,
    scope: Scope,
    stage: str,
    make: Callable[[Prices | None], Sender],
    bill: Bill,
) -> None:
    if model.runs_program and budget_usd is not None:
        raise Problem("A command reports no cost, so budget_usd cannot cap it. Set budget_usd=null.")
    prices = prices_of(model)
    retries = Retries(model.retries, threading.Event())
    any_request = next(iter(needed.values()))

    def read_budget() -> Budget:
        assert prices
        return Budget(Spending(replies.store, any_request, prices, scope), budget_usd)

    with ExitStack() as stack:
        sender = stack.enter_context(closing(make(prices)))
        if prices and not prices.free:
            cap = dollars(DEFAULT_USD if budget_usd is None else budget_usd)
            notice(f"{stage}: {len(needed):,} to buy at {prices.origin}; the run's cap is {cap}")
        if prices:
            # It also keeps a request from going both into a batch and into a call.
            waiting = f"Waiting for another run that calls {any_request.model} with this store."
            stack.enter_context(locked(replies.store, f"ledger {ledger_name(any_request)}", notice=waiting))
        advance = stack.enter_context(progress(stage, len(needed)))
        if isinstance(sender, BatchSender):
            batches = Batches(sender, replies, retries, bill, needed, advance, read_budget)
            if model.in_batches:
                batches.buy()
                return
            # An earlier run's batch is paid for. What failed in it is simply called for below.
            batches.collect()
            needed = {key: request for key, request in needed.items() if key not in batches.collected}
        abandon = sender.close if model.is_embedded else None
        calls = Calls(sender.send, replies, read_budget() if prices else None, retries, bill, abandon)
        calls.make(needed, getattr(sender, "slots", concurrency), advance)


def _report(bill: Bill, project: Project, stage: str) -> None:
    if sum(bill.broken):
        notice(
            f"Calls that broke off: {len(bill.broken)}. They may add up to {dollars(sum(bill.broken))} to the "
            "bill, and count so towards budget_usd."
        )
    if bill.wasted:
        notice(
            f"Responses that held no answer: {len(bill.wasted)}. They cost {dollars(sum(bill.wasted))}, and are "
            f"kept in {project.store / 'faults'}."
        )
    known = [cost for cost in bill.costs if cost is not None]
    spent = round(sum(known) + sum(bill.wasted), 12) if len(known) == len(bill.costs) else None
    # A full disk must not hide the message that names it.
    with suppress(OSError):
        log(project, Work(stage, len(bill.costs), spent))


def _cause(error: BaseException, project: Project) -> str:
    if isinstance(error, OSError):
        return f"Cannot write to {error.filename or project.store}: {error.strerror or error}."
    return "Interrupted." if isinstance(error, KeyboardInterrupt) else str(error)
