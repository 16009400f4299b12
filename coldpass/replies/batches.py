"""Message Batches. A batch is on disk before it is submitted, so that any later run collects it and buys nothing."""

import secrets
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

import msgspec

from coldpass.errors import Problem
from coldpass.models.fault import Fault, Unreadable
from coldpass.models.notice import notice
from coldpass.models.sender import BatchSender
from coldpass.records.replies import Reply, Request
from coldpass.replies.budget import Budget
from coldpass.replies.calls import Bill
from coldpass.replies.retry import Retries
from coldpass.replies.spending import charge_for, sample_of
from coldpass.store.batches import Batch, BatchStore
from coldpass.store.ledger import Charge, Ledger
from coldpass.store.replies import ReplyStore

T = TypeVar("T")

MOST_REQUESTS = 10_000
MOST_BYTES = 32 << 20
FIRST_POLL_SECONDS = 1.0
LONGEST_POLL_SECONDS = 60
SECONDS_TO_APPEAR = 10
"""How long the provider is given to list a batch that it never confirmed."""
CLOCK_ERROR_SECONDS = 900
FIRST_BATCH_MARGIN = 4
"""Until a reply has shown what a call costs, each takes so many worst cases. A batch of one could take a day."""


@dataclass
class Batches:
    """Whoever makes one holds the ledger's lock, so no other run submits or collects these requests."""

    server: BatchSender
    replies: ReplyStore
    retries: Retries
    bill: Bill
    needed: dict[str, Request]
    advance: Callable[[], None]
    read_budget: Callable[[], Budget]

    def __post_init__(self) -> None:
        self.open = BatchStore(self.replies.store)
        self.collected: set[str] = set()

    def buy(self) -> None:
        """Submit what the budget covers at its worst case, collect it, and go on with what that has freed."""
        failures = 0
        while any(key not in self.replies for key in self.needed):
            if fault := self._submit_all(self.read_budget()):
                failures += 1
                self.retries.wait(fault, failures)
            stored = len(self.bill.costs)
            faults = self.collect()
            if len(self.bill.costs) > stored:
                failures = 0
            if faults:
                failures += 1
                for key, fault in faults.items():
                    if fault.of_request and not self.retries.allows(fault, failures):
                        self.bill.unanswered.append((self.needed[key], fault))
                worst_fault = min(faults.values(), key=lambda fault: self.retries.allows(fault, failures))
                self.retries.wait(worst_fault, failures)

    def collect(self) -> dict[str, Fault]:
        """Wait for each open batch that holds a needed request. Return the faults by their requests' keys."""
        faults: dict[str, Fault] = {}
        for batch in self.open.all():
            if not self.needed.keys().isdisjoint(batch.requests):
                faults |= self._collect(batch, self.read_budget())
        return faults

    def _submit_all(self, budget: Budget) -> Fault | None:
        for requests in self._affordable(budget):
            # In a thread, an interrupt cannot come between the provider's taking a batch and our storing its id.
            with ThreadPoolExecutor(1) as thread:
                if fault := thread.submit(self._submit, requests, budget).result():
                    return fault
        return None

    def _affordable(self, budget: Budget) -> list[dict[str, Request]]:
        """Group the requests that the budget covers into batches of a size that the provider takes."""
        under_way: set[str] = set()
        for batch in self.open.all():
            under_way |= batch.requests.keys() & self.needed.keys()
        margin = 1 if budget.spending.cost_shown or self.collected else FIRST_BATCH_MARGIN
        groups: list[dict[str, Request]] = []
        left = budget.left
        size = 0
        for key, request in self.needed.items():
            if key in under_way or key in self.replies:
                continue
            room = margin * budget.room_for(request)
            if room and room > left:
                if groups or under_way:
                    notice("budget_usd covers only part of the calls at their worst case; the rest wait.")
                    break
                if budget.worst_case(request) > left:
                    raise budget.reached(budget.worst_case(request))
            length = len(msgspec.json.encode(request))
            if not groups or len(groups[-1]) == MOST_REQUESTS or size + length > MOST_BYTES:
                groups.append({})
                size = 0
            groups[-1][key] = request
            left -= room
            size += length
        return groups

    def _submit(self, requests: dict[str, Request], budget: Budget) -> Fault | None:
        batch = Batch(secrets.token_hex(8), "", int(time.time()), requests)
        self.open.put(batch)
        budget.spending.ledger.append(self._charge(batch, key, None, budget) for key in requests)
        try:
            self.open.put(msgspec.structs.replace(batch, id=self.server.create_batch(requests)))
        except Fault as fault:
            # After an outage or a dropped connection the batch may exist, and collecting looks for it.
            may_exist = (fault.transient or fault.billed) and not fault.busy
            if not may_exist:
                budget.spending.ledger.append(_no_charge(batch, key) for key in requests)
                self.open.remove(batch.name)
            return fault
        return None

    def _collect(self, batch: Batch, budget: Budget) -> dict[str, Fault]:
        results = self._results(batch)
        # The ledger comes first: once its replies are stored, nothing leads a run back to this batch.
        self._settle(batch, results, budget)
        faults = {}
        for key, result in results.items():
            request = batch.requests[key]
            if isinstance(result, Reply):
                self._store(result)
            elif not isinstance(result, Unreadable):
                self.bill.add_fault(result, budget.worst_case(request))
                if result.billed and result.body:
                    self.replies.keep_fault(request, str(result), result.body)
                if key in self.needed:
                    faults[key] = result
        for key, result in results.items():
            if isinstance(result, Unreadable):
                self.replies.keep_fault(batch.requests[key], str(result), result.body)
                raise Problem(
                    f"{result}\nThe batch stays open, for a later run to collect. Delete {self.open.path(batch.name)} "
                    "to buy the replies that it lacks again."
                )
        self.open.remove(batch.name)
        return faults

    def _results(self, batch: Batch) -> dict[str, Reply | Fault]:
        results: dict[str, Reply | Fault] = {}
        if batch.id:
            lost = Fault("The batch has no result for a request.", transient=True, billed=True)
            results = dict.fromkeys(batch.requests, lost)
        names = [batch.id] if batch.id else self._possible_matches(batch)
        for name in names:
            try:
                self._await(name, len(batch.requests))
                fetched = self._with_retries(partial(self.server.batch_results, name, batch.requests))
            except Fault as fault:
                raise Problem(
                    f"The batch {name} cannot be collected. {fault}\nUse the key that submitted it. If it is gone "
                    f"for good, delete {self.open.path(batch.name)} to buy its replies again."
                ) from None
            for key, result in fetched.items():
                if not isinstance(results.get(key), Reply):
                    results[key] = result
        return results

    def _settle(self, batch: Batch, results: dict[str, Reply | Fault], budget: Budget) -> None:
        charges = []
        for key in batch.requests:
            result = results.get(key)
            if isinstance(result, Reply):
                charges.append(self._charge(batch, key, result, budget))
            elif result and result.billed:
                charges.append(self._charge(batch, key, result.reply, budget))
            else:
                charges.append(_no_charge(batch, key))
        budget.spending.ledger.append(charges)
        if batch.run_id:
            Ledger(self.replies.store, batch.run_id).enter(batch.name, 0)

    def _charge(self, batch: Batch, key: str, reply: Reply | None, budget: Budget) -> Charge:
        request = batch.requests[key]
        return charge_for(f"{batch.name} {key}", request, reply, budget.worst_case(request), self.server.prices)

    def _store(self, reply: Reply) -> None:
        if reply.key in self.replies:
            return
        self.replies.put(reply)
        self.bill.costs.append(reply.cost_usd)
        if reply.key in self.needed:
            self.collected.add(reply.key)
            # The terminal may be gone.
            with suppress(OSError):
                self.advance()

    def _possible_matches(self, batch: Batch) -> list[str]:
        """Return the provider's batches of the same age and size. Only results under our keys are taken from them."""
        # The wait counts from now, since the upload may have ended long after the batch was written down.
        time.sleep(SECONDS_TO_APPEAR)
        since = batch.created - CLOCK_ERROR_SECONDS
        return self._with_retries(partial(self.server.find_batches, since, len(batch.requests)))

    def _await(self, name: str, size: int) -> None:
        notice(
            f"Waiting for the batch {name} of {size:,} calls, which can take 24 hours. "
            "It is safe to stop: the same command collects it."
        )
        seconds = FIRST_POLL_SECONDS
        while not self._with_retries(partial(self.server.batch_ended, name)):
            time.sleep(seconds)
            seconds = min(seconds * 1.5, LONGEST_POLL_SECONDS)

    def _with_retries(self, ask: Callable[[], T]) -> T:
        failures = 0
        while True:
            try:
                return ask()
            except Fault as fault:
                failures += 1
                self.retries.wait(fault, failures)


def _no_charge(batch: Batch, key: str) -> Charge:
    return Charge(f"{batch.name} {key}", 0, sample_of(batch.requests[key]), known=True)
