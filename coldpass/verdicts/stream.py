"""Jobs in, results out in the same order: each from the store, or computed once on a pool of threads."""

import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_EXCEPTION, Future, wait
from dataclasses import dataclass
from typing import Any, TypeVar

from coldpass.judge.doubt import Confirmed
from coldpass.judge.job import Job
from coldpass.store.memo import Memo

T = TypeVar("T")

AHEAD = 4096
"""How far work may run ahead of a slow verdict. It bounds the memory that a run of any size takes."""
SECONDS_BETWEEN_CHECKS = 0.5
"""A look at a toolchain's files takes longer than a quick verdict, so one look serves all that finished before it."""


@dataclass
class _Slot:
    """Where a result arrives. Equal jobs share one."""

    key: str = ""
    arm: str = ""
    value: Any = None
    ready: bool = False


class Stream:
    """A computed result is neither stored nor given out until its toolchain is seen to be unchanged."""

    def __init__(
        self,
        memo: Memo[Any] | None,
        key_of: Callable[[Job], str],
        submit: Callable[[Job], Future[Confirmed[Any]]],
        require_unchanged: Callable[[str], None],
    ) -> None:
        self._memo = memo
        self._key_of = key_of
        self._submit = submit
        self._require_unchanged = require_unchanged
        self._unstored: dict[str, _Slot] = {}
        self._running: dict[Future[Confirmed[Any]], _Slot] = {}
        self._next_check = time.monotonic() + SECONDS_BETWEEN_CHECKS

    def results(self, work: Iterable[tuple[T, Any]]) -> Iterator[tuple[T, Any]]:
        """What is no job passes through."""
        waiting: deque[tuple[T, _Slot]] = deque()
        for item, job in work:
            slot = self._slot_for(job) if isinstance(job, Job) else _Slot(value=job, ready=True)
            waiting.append((item, slot))
            if time.monotonic() >= self._next_check:
                self._collect()
            while waiting and (waiting[0][1].ready or len(waiting) > AHEAD):
                yield self._awaited(*waiting.popleft())
        while waiting:
            yield self._awaited(*waiting.popleft())

    def _slot_for(self, job: Job) -> _Slot:
        key = self._key_of(job)
        if key in self._unstored:
            return self._unstored[key]
        if self._memo and (stored := self._memo.get(key)) is not None:
            return _Slot(value=stored, ready=True)
        slot = _Slot(key, job.arm.name)
        self._unstored[key] = slot
        self._running[self._submit(job)] = slot
        return slot

    def _awaited(self, item: T, slot: _Slot) -> tuple[T, Any]:
        while not slot.ready:
            wait(self._running, timeout=SECONDS_BETWEEN_CHECKS, return_when=FIRST_EXCEPTION)
            self._collect()
        return item, slot.value

    def _collect(self) -> None:
        """Take in all that has finished. The first fault is raised once the other results are stored."""
        finished = {future: slot for future, slot in self._running.items() if future.done()}
        for arm in {slot.arm for slot in finished.values()}:
            self._require_unchanged(arm)
        for future, slot in finished.items():
            if not future.exception():
                del self._running[future]
                self._keep(slot, future.result())
        for future in finished:
            future.result()
        self._next_check = time.monotonic() + SECONDS_BETWEEN_CHECKS

    def _keep(self, slot: _Slot, finding: Confirmed[Any]) -> None:
        slot.value = finding.value
        slot.ready = True
        if self._memo and finding.storable:
            self._memo.put(slot.key, finding.value)
            del self._unstored[slot.key]
