"""Message Batches. A batch is on disk before it is handed in, so that any later run collects it and buys nothing."""

import secrets
import sys
import time
from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

import msgspec

from coldpass.errors import Problem
from coldpass.models.anthropic import Anthropic
from coldpass.models.fault import Fault, Unreadable
from coldpass.records import Reply, Request
from coldpass.runs.budget import Budget
from coldpass.runs.calls import Bill
from coldpass.runs.retry import Retries
from coldpass.store.batches import Batch, BatchStore
from coldpass.store.ledger import Ledger
from coldpass.store.locks import locked
from coldpass.store.replies import ReplyStore

T = TypeVar("T")

MOST_REQUESTS = 10_000
MOST_BYTES = 32 << 20
FIRST_POLL_SECONDS = 1.0
LONGEST_POLL_SECONDS = 60
SECONDS_TO_APPEAR = 10
"""How long the provider is given to list a batch that it never confirmed."""
CLOCK_ERROR_SECONDS = 900


@dataclass
class Batches:
    server: Anthropic
    replies: ReplyStore
    retries: Retries
    bill: Bill
    needed: dict[str, Request]
    advance: Callable[[], None]

    def __post_init__(self) -> None:
        self.open = BatchStore(self.replies.store)
        self.collected: set[str] = set()

    def model_lock(self, *, shared: bool) -> AbstractContextManager[None]:
        """Runs that call one by one share it, and handing in excludes them, so no request goes both ways."""
        request = next(iter(self.needed.values()))
        notice = f"Waiting for another run that calls {request.model} with this store."
        return locked(self.replies.store, f"model {request.source} {request.model}", shared=shared, notice=notice)

    def buy(self, run_id: str, budget_usd: float | None) -> None:
        """Hand in what the budget covers at its worst case, collect it, and go on with what that has freed."""
        failures = 0
        while any(key not in self.replies for key in self.needed):
            with self.model_lock(shared=False):
                fault = self._hand_in(run_id, Budget(Ledger(self.replies.store, run_id), budget_usd))
            if fault:
                failures += 1
                self.retries.wait(fault, failures)
            stored = len(self.bill.costs)
            fault = self.collect()
            if len(self.bill.costs) > stored:
                failures = 0
            if fault:
                failures += 1
                self.retries.wait(fault, failures)

    def collect(self) -> Fault | None:
        """Wait for each open batch that holds a needed request. Return the gravest fault among their requests."""
        faults = []
        for listed in self.open.all():
            if not self.needed.keys().isdisjoint(listed.requests):
                with locked(self.replies.store, f"batch {listed.name}", notice="Another run is collecting a batch."):
                    if batch := self.open.get(listed.name):
                        faults += self._collect(batch)
        return min(faults, key=lambda fault: fault.passing, default=None)

    def _hand_in(self, run_id: str, budget: Budget) -> Fault | None:
        under_way = {key for batch in self.open.all() for key in batch.requests if key in self.needed}
        groups: list[dict[str, Request]] = []
        left, size = budget.left, 0
        for key, request in self.needed.items():
            if key in under_way or key in self.replies:
                continue
            worst, length = self.server.prices.worst_case(request), len(msgspec.json.encode(request))
            if worst and not worst <= left:
                if not groups and not under_way:
                    raise budget.reached(worst)
                print("budget_usd covers only part of the calls at their worst case; the rest wait.", file=sys.stderr)
                break
            if not groups or len(groups[-1]) == MOST_REQUESTS or size + length > MOST_BYTES:
                groups.append({})
                size = 0
            groups[-1][key] = request
            left, size = left - worst, size + length

        for requests in groups:
            batch = Batch(secrets.token_hex(8), run_id, int(time.time()), requests)
            self.open.put(batch)
            budget.ledger.enter(batch.name, sum(map(self.server.prices.worst_case, requests.values())))
            try:
                self.open.put(msgspec.structs.replace(batch, id=self.server.create_batch(requests)))
            except Fault as fault:
                # After an outage or a dropped connection the batch may exist, and collecting looks for it.
                if fault.busy or not (fault.passing or fault.billed):
                    self._close(batch, 0)
                return fault
        return None

    def _collect(self, batch: Batch) -> list[Fault]:
        results: dict[str, Reply | Fault] = {}
        for name in [batch.id] if batch.id else self._lookalikes(batch):
            try:
                self._await(name, len(batch.requests))
                found = self._insist(partial(self.server.batch_results, name, batch.requests))
                results |= {key: found[key] for key in found if not isinstance(results.get(key), Reply)}
            except Fault as fault:
                raise Problem(
                    f"The batch {name} cannot be collected. {fault}\nUse the key that handed it in. If it is gone "
                    f"for good, delete {self.open.path(batch.name)} to buy its replies again."
                ) from None

        spent, faults, unread = 0.0, [], None
        lost = Fault("The batch has no result for a request.", passing=True, billed=True)
        for key, request in batch.requests.items():
            result = results.get(key, lost if batch.id else None)
            if isinstance(result, Reply):
                spent += self.server.prices.worst_case(request) if result.cost_usd is None else result.cost_usd
                if key not in self.replies:
                    self.replies.put(result)
                    self.bill.costs.append(result.cost_usd)
                    if key in self.needed:
                        self.collected.add(key)
                        self.advance()
            elif isinstance(result, Unreadable):
                unread = result
            elif result:
                if result.billed:
                    self.bill.broken.append(self.server.prices.worst_case(request))
                    spent += self.bill.broken[-1]
                if key in self.needed:
                    faults.append(result)
        if unread:
            raise Problem(
                f"{unread}\nThe batch stays open, for a later run to collect. Delete {self.open.path(batch.name)} "
                "to buy the replies that it lacks again."
            )
        self._close(batch, spent)
        return faults

    def _lookalikes(self, batch: Batch) -> list[str]:
        """The provider's batches of the same age and size. Only results under our own keys are taken from them."""
        time.sleep(min(max(batch.created + SECONDS_TO_APPEAR - time.time(), 0), SECONDS_TO_APPEAR))
        since = batch.created - CLOCK_ERROR_SECONDS
        return self._insist(partial(self.server.find_batches, since, len(batch.requests)))

    def _await(self, name: str, size: int) -> None:
        print(
            f"Waiting for the batch {name} of {size:,} calls, which can take 24 hours. "
            "It is safe to stop: the same command collects it.",
            file=sys.stderr,
            flush=True,
        )
        seconds = FIRST_POLL_SECONDS
        while not self._insist(partial(self.server.batch_ended, name)):
            time.sleep(seconds)
            seconds = min(seconds * 1.5, LONGEST_POLL_SECONDS)

    def _insist(self, ask: Callable[[], T]) -> T:
        failures = 0
        while True:
            try:
                return ask()
            except Fault as fault:
                failures += 1
                self.retries.wait(fault, failures)

    def _close(self, batch: Batch, usd: float) -> None:
        Ledger(self.replies.store, batch.run_id).enter(batch.name, usd)
        self.open.remove(batch.name)
