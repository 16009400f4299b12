"""Hold a running command to its limits, as a whole tree of processes."""

import os
import time
from pathlib import Path
from typing import NamedTuple

from coldpass.sandbox.policy import CALLS_IN_TOTAL, Limit, Limits

TICK = 0.02
BACKSTOP = 60
"""However busy the machine is, a call ends after this many times its CPU limit on the clock."""
LONGEST_GAP = 1.0
"""Of a longer gap between two looks, only this much counts: the judge itself was suspended."""

_HERTZ = os.sysconf("SC_CLK_TCK")
_PAGE = os.sysconf("SC_PAGE_SIZE")


class _Usage(NamedTuple):
    """Of a tree of processes, at one moment."""

    processes: int
    cpu_seconds: float
    memory_bytes: int
    awake: bool


class Watch:
    """A command is one call, unless `next_call` divides it into several."""

    def __init__(self, warden: int, folder: Path, limits: Limits) -> None:
        self.warden = warden
        self.folder = folder
        self.limits = limits
        self.last_look = time.monotonic()
        self.next_disk_count = 0.0
        self.cpu_before_call: float | None = 0.0
        """None until the first look after a call has begun."""
        self.call_clock = 0.0
        self.call_asleep = 0.0
        self.total_asleep = 0.0

    def next_call(self) -> None:
        self.cpu_before_call = None
        self.call_clock = 0.0
        self.call_asleep = 0.0

    def exceeded(self) -> Limit | None:
        """Time spent waiting for a core counts toward no limit but the backstop, so load changes no verdict."""
        gap = time.monotonic() - self.last_look
        if gap < TICK:
            return None
        usage = _measure(self.warden, self.limits.processes)
        self.last_look = time.monotonic()
        self.call_clock += min(gap, LONGEST_GAP)
        if usage.processes and not usage.awake:
            self.call_asleep += min(gap, 5 * TICK)
            self.total_asleep += min(gap, 5 * TICK)

        if usage.processes > self.limits.processes:
            return "processes"
        if usage.memory_bytes > self.limits.memory_mb << 20:
            return "memory"
        return self._over_cpu(usage.cpu_seconds) or self._over_disk() or self._over_clock()

    def overdrawn(self, cpu_seconds: float) -> Limit | None:
        """The limits that can also be checked once the command has ended."""
        if limit := self._over_cpu(cpu_seconds):
            return limit
        return "output" if self._is_full() else None

    def _over_cpu(self, cpu_seconds: float) -> Limit | None:
        if self.cpu_before_call is None:
            self.cpu_before_call = cpu_seconds
        if cpu_seconds - self.cpu_before_call >= self.limits.cpu_seconds:
            return "time"
        if cpu_seconds >= CALLS_IN_TOTAL * self.limits.cpu_seconds:
            return "total_time"
        return None

    def _over_clock(self) -> Limit | None:
        limits = self.limits
        if limits.wall_seconds:
            return "time" if self.call_clock > limits.wall_seconds else None
        if self.call_asleep > limits.cpu_seconds or self.call_clock > BACKSTOP * limits.cpu_seconds:
            return "time"
        if self.total_asleep > CALLS_IN_TOTAL * limits.cpu_seconds:
            return "total_time"
        return None

    def _over_disk(self) -> Limit | None:
        if self.last_look < self.next_disk_count:
            return None
        before = time.thread_time()
        if self._is_full():
            return "output"
        # Counting a large project must not take a core of its own.
        self.next_disk_count = self.last_look + 10 * (time.thread_time() - before)
        return None

    def _is_full(self) -> bool:
        size = files = 0
        folders = [str(self.folder)]
        while folders:
            try:
                with os.scandir(folders.pop()) as entries:
                    for entry in entries:
                        files += 1
                        size += entry.stat(follow_symlinks=False).st_size
                        if files > self.limits.files or size >= self.limits.disk_mb << 20:
                            return True
                        if entry.is_dir(follow_symlinks=False):
                            folders.append(entry.path)
            except (FileNotFoundError, NotADirectoryError):
                continue
            except OSError:  # Too deep or unreadable: what cannot be counted is not allowed.
                return True
        return False


def _measure(warden: int, most_processes: int) -> _Usage:
    """Add up the warden's descendants. The count stops early once it has passed `most_processes`."""
    processes = ticks = pages = 0
    awake = False
    waiting = _read(f"/proc/{warden}/task/{warden}/children").split()
    while waiting and processes + len(waiting) <= most_processes:
        pid = waiting.pop()
        processes += 1
        if stat := _stat(f"/proc/{pid}/stat"):
            ticks += sum(map(int, stat[11:15]))
            pages += int(stat[21])
        for thread in _threads(pid):
            waiting += _read(f"{thread}/children").split()
            awake = awake or _stat(f"{thread}/stat")[:1] in (["R"], ["D"])
    return _Usage(processes + len(waiting), ticks / _HERTZ, pages * _PAGE, awake)


def _read(path: str) -> str:
    try:
        with open(path, "rb", buffering=0) as file:
            return file.read().decode("latin-1")
    except OSError:  # The process has just ended.
        return ""


def _stat(path: str) -> list[str]:
    """The fields of proc_pid_stat(5), from the state on."""
    return _read(path).rpartition(")")[2].split()


def _threads(pid: str) -> list[str]:
    try:
        return [f"/proc/{pid}/task/{thread}" for thread in os.listdir(f"/proc/{pid}/task")]
    except OSError:
        return []
