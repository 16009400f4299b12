"""Every ordinary way to stop a process becomes one KeyboardInterrupt, so that work in flight can be stored."""

import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager


@contextmanager
def handling_stops(handle: Callable[[int], None]) -> Iterator[None]:
    """Under `nohup`, SIGHUP stays ignored. SIGINT is heeded even in a background job, which could go on paying."""
    heeded = [signal.SIGINT, signal.SIGTERM]
    if signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
        heeded.append(signal.SIGHUP)
    before = {number: signal.signal(number, lambda received, _: handle(received)) for number in heeded}
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)


class Interrupter:
    """A stop often arrives twice: once for the whole group, and once from the parent. Only a second Ctrl-C insists."""

    def __init__(self, on_stop: Callable[[], object] = lambda: None) -> None:
        self._on_stop = on_stop
        self._received: set[int] = set()

    def __call__(self, number: int) -> None:
        first = not self._received
        insists = number == signal.SIGINT and number in self._received
        self._received.add(number)
        if first:
            self._on_stop()
        if first or insists:
            raise KeyboardInterrupt
