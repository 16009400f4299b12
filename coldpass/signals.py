"""Every ordinary way to stop a process becomes one KeyboardInterrupt, so that work in flight can be stored."""

import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_STOPPING = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)


@contextmanager
def handling_stops(handle: Callable[[int], None]) -> Iterator[None]:
    """A signal that was ignored from the start, as under `nohup`, stays ignored."""
    heeded = [number for number in _STOPPING if signal.getsignal(number) != signal.SIG_IGN]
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
