"""Get every reply that the store lacks, once."""

import sys
import threading
from collections.abc import Callable, Iterable
from contextlib import ExitStack, closing, suppress
from functools import partial
from itertools import islice

from coldpass.errors import Problem
from coldpass.models.agent import Desks
from coldpass.models.config import ModelConfig
from coldpass.models.price import Prices
from coldpass.models.request import PROGRAMS, SERVERS
from coldpass.models.sender import Sender, make_sender
from coldpass.progress import progress
from coldpass.records import Request
from coldpass.runs.budget import DEFAULT_USD, Budget, dollars
from coldpass.runs.calls import Bill, Calls
from coldpass.runs.log import Work, log
from coldpass.runs.project import Project
from coldpass.runs.retry import Retries
from coldpass.store.ledger import Ledger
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
    desks: Callable[[], Desks] | None = None,
) -> None:
    """On return, the store holds a reply to every request. All calls with one `run_id` share one budget."""
    replies, bill = ReplyStore(project.store), Bill()
    lacking = ((key, request) for request in requests if (key := request.key) not in replies)
    # With the cards in reach, a cell without one could read it.
    hidden = (*project.hidden, project.root / "cards", project.home / "cards")
    needed: dict[str, Request] = {}
    earlier = 0
    try:
        while needed := dict(islice(lacking, MOST_AT_ONCE)):
            if model.provider == "local":  # It keeps the prompt of the call before.
                needed = dict(sorted(needed.items(), key=lambda item: item[1].messages[0].content))
            sender = partial(make_sender, model, hidden=hidden, confined=confined, desks=desks() if desks else None)
            _buy(needed, model, project, budget_usd, concurrency, run_id, stage, sender, bill)
            earlier, needed = earlier + len(needed), {}
    except (Problem, OSError, KeyboardInterrupt) as error:
        if not needed:  # No call has failed: the requests could not be read.
            raise
        later = len({key for key, _ in lacking} - needed.keys())
        missing, due = later + sum(key not in replies for key in needed), earlier + len(needed) + later
        raise Problem(
            f"{_cause(error, project)}\nThe run is incomplete and has no rates: {stage} lacks {missing:,} of the "
            f"{due:,} replies it had to draw. Those that arrived are stored; the same command resumes the run."
        ) from None
    finally:
        if sum(bill.broken):
            print(
                f"Calls that broke off: {len(bill.broken)}. They may add up to {dollars(sum(bill.broken))} to the "
                "bill, and count so towards budget_usd.",
                file=sys.stderr,
            )
        known = [cost for cost in bill.costs if cost is not None]
        spent = round(sum(known), 12) if len(known) == len(bill.costs) else None
        # A full disk must not hide the message that names it.
        with suppress(OSError):
            log(project, Work(stage, len(bill.costs), spent))


def _buy(
    needed: dict[str, Request],
    model: ModelConfig,
    project: Project,
    budget_usd: float | None,
    concurrency: int,
    run_id: str,
    stage: str,
    make: Callable[[Prices | None], Sender],
    bill: Bill,
) -> None:
    if model.provider in PROGRAMS and budget_usd is not None:
        raise Problem("A command reports no cost, so budget_usd cannot cap it. Set budget_usd=null.")
    prices = Prices(model) if model.provider in SERVERS else None
    replies, retries = ReplyStore(project.store), Retries(model.retries, threading.Event())
    with ExitStack() as stack:
        sender = stack.enter_context(closing(make(prices)))
        if prices and not prices.free:
            cap = dollars(DEFAULT_USD if budget_usd is None else budget_usd)
            print(f"{stage}: {len(needed):,} to buy at {prices.origin}; the run's cap is {cap}", file=sys.stderr)
            notice = "Waiting for another process that is buying for the same run."
            stack.enter_context(locked(project.store, f"ledger {run_id}", notice=notice))
        advance = stack.enter_context(progress(stage, len(needed)))
        if model.provider == "anthropic":
            from coldpass.models.anthropic import Anthropic
            from coldpass.runs.batch import Batches

            assert isinstance(sender, Anthropic)
            batches = Batches(sender, replies, retries, bill, needed, advance)
            if model.batch:
                batches.buy(run_id, budget_usd)
                return
            stack.enter_context(batches.model_lock(shared=True))
            # An earlier run's batch is paid for. What failed in it is simply called for below.
            batches.collect()
            needed = {key: request for key, request in needed.items() if key not in batches.collected}
        budget = Budget(Ledger(project.store, run_id), budget_usd)
        calls = Calls(sender.send, prices.worst_case if prices else lambda _: 0, replies, budget, retries, bill)
        calls.make(needed, getattr(sender, "slots", concurrency), advance)


def _cause(error: BaseException, project: Project) -> str:
    if isinstance(error, OSError):
        return f"Cannot write to {error.filename or project.store}: {error.strerror or error}."
    return "Interrupted." if isinstance(error, KeyboardInterrupt) else str(error)
