"""Calls side by side: each under its key's lock, within the budget, and on disk before it counts."""

import queue
import threading
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Literal

import msgspec

from coldpass.models.fault import Fault
from coldpass.models.notice import notice
from coldpass.records.replies import Reply, Request
from coldpass.replies.budget import Budget
from coldpass.replies.retry import Retries
from coldpass.store.locks import Stopped, locked
from coldpass.store.replies import ReplyStore

BYTES_PER_TOKEN = 16
"""Four times the usual, so that the room taken for a reply is enough."""
TOKENS_WITHOUT_LIMIT = 32_000
MOST_UNANSWERED = 8
"""The run goes on past a request that gets no answer, but not past so many."""
MOST_TOKENS_RESERVED = 128_000
BYTES_BESIDES_TEXT = 4096

News = Literal["request done", "worker ended"] | BaseException
"""What a worker tells the main thread."""


@dataclass
class Bill:
    costs: list[float | None] = field(default_factory=list)
    """The cost of each new reply."""
    wasted: list[float] = field(default_factory=list)
    """The cost of each response that held no answer."""
    broken: list[float] = field(default_factory=list)
    """The worst case of each call that gave no reply and no cost, but may be charged for."""
    unanswered: list[tuple[Request, Fault]] = field(default_factory=list)
    """The requests that were given up, each with its last fault."""

    def add_fault(self, fault: Fault, worst: float) -> None:
        if fault.reply and fault.reply.cost_usd is not None:
            self.wasted.append(fault.reply.cost_usd)
        elif fault.billed:
            self.broken.append(worst)


@dataclass
class Calls:
    send: Callable[[Request], Reply]
    replies: ReplyStore
    budget: Budget | None
    """None for a model that has no prices."""
    retries: Retries
    bill: Bill
    abandon: Callable[[], None] | None = None
    """Ends the calls in flight at an interrupt, where they cost nothing and may be slow to finish."""

    def make(self, requests: dict[str, Request], slots: int, advance: Callable[[], None]) -> None:
        """Send in order. After a fault or Ctrl-C nothing more is sent, but the calls in flight are seen through."""
        waiting = deque(requests.items())
        news: queue.SimpleQueue[News] = queue.SimpleQueue()
        workers = []
        for _ in range(min(slots, len(waiting))):
            workers.append(threading.Thread(target=self._work, args=(waiting, news), daemon=True))
        try:
            for worker in workers:
                worker.start()
            failure = _follow(news, len(workers), advance)
        except BaseException:
            self._wind_down(workers)
            raise
        if failure:
            raise failure

    def _work(self, waiting: deque[tuple[str, Request]], news: "queue.SimpleQueue[News]") -> None:
        try:
            while not self.retries.stop.is_set():
                try:
                    key, request = waiting.popleft()
                except IndexError:
                    break
                self._obtain(key, request)
                news.put("request done")
        except Stopped:
            pass
        except BaseException as error:
            news.put(error)
            self.retries.stop.set()
        finally:
            news.put("worker ended")

    def _wind_down(self, workers: list[threading.Thread]) -> None:
        self.retries.stop.set()
        if self.abandon:
            self.abandon()
        else:
            notice("Waiting for the calls in flight, to keep their replies. Ctrl-C gives them up.")
        for worker in workers:
            if worker.is_alive():
                worker.join()

    def _obtain(self, key: str, request: Request) -> None:
        with locked(self.replies.store, key, self.retries.stop):
            if key in self.replies:
                return
            with self.replies.room(key, _largest_reply(request)) as put:
                failures = 0
                replies_before = len(self.bill.costs)
                while fault := self._try(request, put):
                    # While other calls get through, a rate limit means a queue and not an outage.
                    queued = fault.busy and failures > 0 and len(self.bill.costs) > replies_before
                    if not queued:
                        failures += 1
                    replies_before = len(self.bill.costs)
                    if fault.of_request and not self.retries.allows(fault, failures):
                        self._give_up(request, fault)
                        return
                    self.retries.wait(fault, failures)

    def _give_up(self, request: Request, fault: Fault) -> None:
        self.bill.unanswered.append((request, fault))
        if len(self.bill.unanswered) >= MOST_UNANSWERED:
            raise fault

    def _try(self, request: Request, put: Callable[[Reply], None]) -> Fault | None:
        if self.retries.stop.is_set():
            raise Stopped
        reservation = self.budget.reserve(request, self.retries.stop) if self.budget else None
        reply = None
        billed = True
        try:
            reply = self.send(request)
            self.bill.costs.append(reply.cost_usd)
            put(reply)
        except Fault as fault:
            reply = fault.reply
            billed = fault.billed
            self.bill.add_fault(fault, reservation.worst if reservation else 0)
            if fault.billed and fault.body:
                self.replies.keep_fault(request, str(fault), fault.body)
            if not fault.transient and not fault.of_request:
                # Settling wakes the calls that wait for the budget, and they must not start.
                self.retries.stop.set()
                raise
            return fault
        finally:
            if self.budget and reservation:
                self.budget.settle(reservation, reply, billed=billed)
        return None


def _follow(news: "queue.SimpleQueue[News]", running: int, advance: Callable[[], None]) -> BaseException | None:
    """Show progress until every worker has ended, and return the first failure."""
    failure = None
    while running:
        item = news.get()
        if isinstance(item, BaseException):
            failure = failure or item
        elif item == "worker ended":
            running -= 1
        else:
            # The terminal may be gone.
            with suppress(OSError):
                advance()
    return failure


def _largest_reply(request: Request) -> int:
    """Return how many bytes to reserve on disk."""
    tokens = min(request.token_limit or TOKENS_WITHOUT_LIMIT, MOST_TOKENS_RESERVED)
    return len(msgspec.json.encode(request)) + BYTES_BESIDES_TEXT + BYTES_PER_TOKEN * tokens
