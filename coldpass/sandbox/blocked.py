"""Tell that a command cannot wake before its limit, so that the limit need not be waited out.

Each of its threads must wait for another of them with no timeout, or sleep past the limit. Whatever cannot be read
or is not known here counts as able to wake.
"""

import os
import platform
import re
import signal
import struct
import time
from collections.abc import Sequence

from coldpass.sandbox.usage import read_proc

_WAITS = {
    "x86_64": {0: "read", 34: "pause", 61: "wait", 202: "futex", 230: "sleep", 247: "wait"},
    "aarch64": {63: "read", 95: "wait", 98: "futex", 115: "sleep", 260: "wait"},
}
"""By the number of the system call."""
_FUTEX_OPERATION = 0x7F
_FUTEX_WAITS = (0, 9)
_TIMER_ABSTIME = 1
_CLOCKS = (time.CLOCK_REALTIME, time.CLOCK_MONOTONIC)
_ALARM = re.compile("(?i)alarm|itimer")


class Blockage:
    def __init__(self, sources: Sequence[str]) -> None:
        """`sources` is the code that runs. The kernel shows no pending alarm, so code that names one is waited for."""
        self._sources = sources
        self._started = time.monotonic()
        self._switches: dict[str, list[str]] = {}

    def lasts(self, threads: Sequence[str], seconds: float) -> bool:
        """Whether no thread has run since the last look, and none can for this long."""
        before = self._switches
        self._switches = {}
        statuses = {thread: read_proc(f"{thread}/status") for thread in threads}
        for thread, status in statuses.items():
            if _heeds_timer(thread, status) or not self._waits(thread, seconds):
                return False
        self._switches = {thread: re.findall(r"ctxt_switches:\s*(\d+)", status) for thread, status in statuses.items()}
        if not threads or self._switches != before:
            return False
        return not any(map(_ALARM.search, self._sources))

    def _waits(self, thread: str, seconds: float) -> bool:
        """See proc_pid_syscall(5)."""
        try:
            number, *fields = read_proc(f"{thread}/syscall").split()
            arguments = [int(field, 16) for field in fields]
            match _WAITS.get(platform.machine(), {}).get(int(number)):
                case "pause" | "wait":
                    return True
                case "read":
                    return os.readlink(f"{thread}/fd/{arguments[0]}").startswith("pipe:")
                case "futex":
                    has_timeout = arguments[3] != 0
                    return arguments[1] & _FUTEX_OPERATION in _FUTEX_WAITS and not has_timeout
                case "sleep":
                    return self._sleep_left(thread, *arguments[:3]) > seconds
        except (OSError, ValueError, struct.error):
            pass
        return False

    def _sleep_left(self, thread: str, clock: int, flags: int, address: int) -> float:
        """The least that is left of a call of clock_nanosleep(2)."""
        if clock not in _CLOCKS:
            return 0.0
        with open(f"{thread}/mem", "rb", buffering=0) as memory:
            whole_seconds: int = struct.unpack("q", os.pread(memory.fileno(), 8, address))[0]
        if flags & _TIMER_ABSTIME:
            return whole_seconds - time.clock_gettime(clock)
        return whole_seconds - (time.monotonic() - self._started)


def _heeds_timer(thread: str, status: str) -> bool:
    caught = re.search(r"SigCgt:\s*(\w+)", status)
    if not caught or int(caught[1], 16) & 1 << (signal.SIGALRM - 1):
        return True
    process = thread.partition("/task/")[0]
    return bool(read_proc(f"{process}/timers"))
