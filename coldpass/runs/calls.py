"""Calls side by side: each under its key's lock, within the budget, and on disk before it counts."""

import queue
import sys
import threading
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field

import msgspec

from coldpass.models.fault import Fault
from coldpass.records import Reply, Request
from coldpass.runs.budget import Budget
from coldpass.runs.retry import Retries
from coldpass.store.locks import Stopped, locked
from coldpass.store.replies import ReplyStore

BYTES_PER_TOKEN = 16
"""Four times the usual, so that the room taken for a reply is enough."""
TOKENS_WITHOUT_LIMIT = 32_000


@dataclass
class Bill:
    costs: list[float | None] = field(default_factory=list)
    """Of each reply that was bought."""
    broken: list[float] = field(default_factory=list)
    """The worst case of each call that gave no reply, but may be charged for."""


@dataclass
class Calls:
    send: Callable[[Request], Reply]
    worst_case: Callable[[Request], float]
    replies: ReplyStore
    budget: Budget
    retries: Retries
    bill: Bill

    def make(self, requests: dict[str, Request], slots: int, advance: Callable[[], None]) -> None:
        """Send in order. After a fault or Ctrl-C nothing more is sent, but the calls in flight are seen through."""
        waiting, stop = deque(requests.items()), self.retries.stop
        news: queue.SimpleQueue[BaseException | bool] = queue.SimpleQueue()

        def work() -> None:
            try:
                while not stop.is_set():
                    try:
                        key, request = waiting.popleft()
                    except IndexError:
                        break
                    self._obtain(key, request)
                    news.put(True)
            except Stopped:
                pass
            except BaseException as error:
                news.put(error)
                stop.set()
            finally:
                news.put(False)

        workers = [threading.Thread(target=work, daemon=True) for _ in range(min(slots, len(waiting)))]
        running, failure = len(workers), None
        try:
            for worker in workers:
                worker.start()
            while running:
                item = news.get()
                if isinstance(item, BaseException):
                    failure = failure or item
                elif item:
                    advance()
                else:
                    running -= 1
        except BaseException:
            stop.set()
            print("Waiting for the calls in flight, to keep their replies. Ctrl-C gives them up.", file=sys.stderr)
            for worker in filter(threading.Thread.is_alive, workers):
                worker.join()
            raise
        if failure:
            raise failure

    def _obtain(self, key: str, request: Request) -> None:
        with locked(self.replies.store, key, self.retries.stop):
            if key in self.replies:
                return
            tokens = request.settings.get("max_tokens", TOKENS_WITHOUT_LIMIT)
            size = len(msgspec.json.encode(request)) + 4096 + BYTES_PER_TOKEN * min(tokens, 128_000)
            worst = self.worst_case(request)
            with self.replies.room(key, size) as put:
                failures, replies_before = 0, len(self.bill.costs)
                while fault := self._try(request, worst, put):
                    # While other calls get through, a rate limit means a queue and not an outage.
                    queued = fault.busy and failures and len(self.bill.costs) > replies_before
                    failures, replies_before = failures + (not queued), len(self.bill.costs)
                    self.retries.wait(fault, failures)

    def _try(self, request: Request, worst: float, put: Callable[[Reply], None]) -> Fault | None:
        if self.retries.stop.is_set():
            raise Stopped
        charge, usd = self.budget.reserve(worst, self.retries.stop), worst
        try:
            reply = self.send(request)
            self.bill.costs.append(reply.cost_usd)
            usd = worst if reply.cost_usd is None else reply.cost_usd
            put(reply)
        except Fault as fault:
            if fault.billed:
                self.bill.broken.append(worst)
            else:
                usd = 0
            if not fault.passing:
                raise
            return fault
        finally:
            self.budget.settle(charge, usd)
        return None
