"""Get every reply that the store lacks, once."""

import threading
from collections.abc import Callable, Container, Iterable, Iterator
from contextlib import AbstractContextManager, ExitStack, closing, suppress
from dataclasses import dataclass
from itertools import islice

from coldpass.errors import Problem
from coldpass.models.agents.agent import AgentSetups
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
"""How many requests are held in memory. That of a repair holds the replies before it."""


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
    samples: Container[str] | None = None,
) -> None:
    """On return, the store or a published run holds a reply to every request.

    The budget covers the samples of `study`, or else the first requests whose keys are in `samples`, or without
    either all calls to this model under these settings.
    """
    purchase = _Purchase(model, project, budget_usd, concurrency, stage, confined, setups, Bill())
    lacking = _lacking(requests, model, held or Replies(project))
    needed: dict[str, Request] = {}
    done = 0
    try:
        while needed := dict(islice(lacking, MOST_AT_ONCE)):
            scope = scope_of(study) if study and model.has_prices else Scope([run_id], samples)
            purchase.get(needed, scope)
            if purchase.bill.unanswered:
                _, fault = purchase.bill.unanswered[0]
                raise fault
            done += len(needed)
            needed = {}
    except (Problem, OSError, KeyboardInterrupt) as error:
        if not needed:  # No call has failed: the requests could not be read.
            raise
        unsent = {key for key, _ in lacking} - needed.keys()
        missing = len(unsent) + len([key for key in needed if key not in purchase.replies])
        due = done + len(needed) + len(unsent)
        lines = [_cause(error, project)]
        if study and (advice := way_around_filter(study, purchase.bill.unanswered)):
            lines.append(advice)
        lines.append(
            f"The run is incomplete and has no rates: {stage} lacks {missing:,} of the {due:,} replies it had to "
            "draw. Those that arrived are stored; the same command resumes the run."
        )
        raise Problem("\n".join(lines)) from None
    finally:
        _report(purchase.bill, project, stage)


def _lacking(requests: Iterable[Request], model: ModelConfig, held: Replies) -> Iterator[tuple[str, Request]]:
    for request in requests:
        key = request.key
        if not is_answered(key, model, held):
            yield key, request


@dataclass
class _Purchase:
    """One stage's calls to one model."""

    model: ModelConfig
    project: Project
    budget_usd: float | None
    concurrency: int
    stage: str
    confined: bool
    setups: Callable[[], AgentSetups] | None
    bill: Bill

    @property
    def replies(self) -> ReplyStore:
        return ReplyStore(self.project.store)

    def get(self, needed: dict[str, Request], scope: Scope) -> None:
        model = self.model
        if model.runs_program and not model.has_prices and self.budget_usd is not None:
            raise Problem("A command reports no cost, so budget_usd cannot cap it. Set budget_usd=null.")
        if model.is_embedded:  # It reuses the prompt of the call before.
            needed = dict(sorted(needed.items(), key=_card_of))
        prices = prices_of(model)
        retries = Retries(model.retries, threading.Event())
        any_request = next(iter(needed.values()))

        def read_budget() -> Budget:
            assert prices
            return Budget(Spending(self.project.store, any_request, prices, scope), self.budget_usd)

        with ExitStack() as stack:
            sender = stack.enter_context(closing(self._sender(prices)))
            if prices:
                self._announce(len(needed), prices)
                stack.enter_context(self._ledger_lock(any_request))
            advance = stack.enter_context(progress(self.stage, len(needed)))
            if isinstance(sender, BatchSender):
                batches = Batches(sender, self.replies, retries, self.bill, needed, advance, read_budget)
                if model.in_batches:
                    batches.buy()
                    return
                # An earlier run's batch is paid for. What failed in it is simply called for below.
                batches.collect()
                needed = {key: request for key, request in needed.items() if key not in batches.collected}
            budget = read_budget() if prices else None
            abandon = sender.close if model.is_embedded else None
            calls = Calls(sender.send, self.replies, budget, retries, self.bill, abandon)
            calls.make(needed, getattr(sender, "slots", self.concurrency), advance)

    def _sender(self, prices: Prices | None) -> Sender:
        # With the cards in reach, a cell without one could read it.
        hidden = (*self.project.hidden, *self.project.card_folders)
        setups = self.setups() if self.setups else None
        return make_sender(self.model, prices, hidden, confined=self.confined, setups=setups)

    def _announce(self, calls: int, prices: Prices) -> None:
        if not prices.free:
            cap = DEFAULT_USD if self.budget_usd is None else self.budget_usd
            notice(f"{self.stage}: {calls:,} to buy at {prices.origin}; the run's cap is {dollars(cap)}")

    def _ledger_lock(self, request: Request) -> AbstractContextManager[None]:
        """The lock also keeps a request from going both into a batch and into a call."""
        waiting = f"Waiting for another run that calls {request.model} with this store."
        return locked(self.project.store, f"ledger {ledger_name(request)}", notice=waiting)


def _card_of(item: tuple[str, Request]) -> str:
    _, request = item
    return request.messages[0].content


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
    spent = None
    if len(known) == len(bill.costs):
        spent = round(sum(known) + sum(bill.wasted), 12)
    # A full disk must not hide the message that names it.
    with suppress(OSError):
        log(project, Work(stage, len(bill.costs), spent))


def _cause(error: BaseException, project: Project) -> str:
    if isinstance(error, OSError):
        return f"Cannot write to {error.filename or project.store}: {error.strerror or error}."
    return "Interrupted." if isinstance(error, KeyboardInterrupt) else str(error)
