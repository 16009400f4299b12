"""Tell a candidate's own failure from a fault of the machine, by trying it again.

A compiler that was killed looks like one that refused the code: its wrapper exits with 1 either way.
"""

import re
import signal
from collections import Counter
from collections.abc import Callable
from enum import IntEnum
from typing import Generic, NamedTuple, TypeVar

T = TypeVar("T")

MOST_TRIES = 8

_FROM_OUTSIDE = (signal.SIGKILL, signal.SIGTERM, signal.SIGINT, signal.SIGHUP, signal.SIGQUIT)
_CRASHES = (signal.SIGSEGV, signal.SIGABRT, signal.SIGBUS, signal.SIGILL, signal.SIGFPE, signal.SIGTRAP)
_MACHINE_WORDS = re.compile(
    r"Killed|Terminated|Hangup|Interrupt|SIG(?:KILL|TERM|INT|HUP)|signal:? (?:killed|terminated|interrupt|hangup|9|15)"
    r"|(?:status|code):? (?:137|143|-9|-15)|[Nn]o space left on device|[Dd]isk quota exceeded"
)
"""How shells and runtimes report that a child was ended from outside, or that the disk is full."""


class Doubt(IntEnum):
    """Its value is how many tries in a row must end alike."""

    NONE = 1
    FAILED = 2
    """A command failed in a way that the machine could have caused."""
    KILLED = 5
    """There is a sign that the machine did cause it. Whatever kills one compiler may well kill the next."""


class Try(NamedTuple, Generic[T]):
    value: T
    doubt: Doubt


class Confirmed(NamedTuple, Generic[T]):
    value: T
    storable: bool
    """False for a failure that no probe has shown to be the candidate's own."""


def ending_signal(status: int) -> int | None:
    """The signal that ended a command, also where a shell stood in between."""
    if status < 0:
        return -status
    if status - 128 in (*_FROM_OUTSIDE, *_CRASHES):
        return status - 128
    return None


def doubt_about(status: int, output: str) -> Doubt:
    """The doubt that a failure raises by itself, whatever the command was for."""
    number = ending_signal(status)
    if number in _FROM_OUTSIDE or _MACHINE_WORDS.search(output):
        return Doubt.KILLED
    return Doubt.FAILED if number else Doubt.NONE


def confirm(
    attempt: Callable[[], Try[T]], gist: Callable[[T], object], probe: Callable[[], None] | None
) -> Confirmed[T]:
    """Repeat the attempt until it is beyond doubt. `probe` raises if the toolchain fails on a right answer too."""
    tries = [attempt()]
    while not _agree(tries[-tries[-1].doubt :], gist):
        if len(tries) == MOST_TRIES:
            return Confirmed(_commonest(tries, gist), storable=False)
        if probe:
            probe()
        tries.append(attempt())
    last = tries[-1]
    return Confirmed(last.value, storable=last.doubt == Doubt.NONE or probe is not None)


def _agree(tries: list[Try[T]], gist: Callable[[T], object]) -> bool:
    last = tries[-1]
    return len(tries) == last.doubt and all(gist(other.value) == gist(last.value) for other in tries)


def _commonest(tries: list[Try[T]], gist: Callable[[T], object]) -> T:
    """For a candidate that fails in another way each time. Tries that show no sign of a kill come first."""
    counts = Counter(repr(gist(each.value)) for each in tries)
    return min(tries, key=lambda each: (each.doubt, -counts[repr(gist(each.value))])).value
