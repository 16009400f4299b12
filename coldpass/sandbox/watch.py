"""Hold a running command to its limits, as a whole tree of processes."""

import os
import time
from collections.abc import Sequence
from pathlib import Path

from coldpass.sandbox.blocked import Blockage
from coldpass.sandbox.policy import CALLS_IN_TOTAL, Limit, Limits
from coldpass.sandbox.usage import TreeUsage, measure

TICK = 0.02
BACKSTOP = 60
"""However busy the machine is, a call ends after this many times its CPU limit on the clock."""
LONGEST_GAP = 1.0
"""Of a longer gap between two looks, only this much counts: the judge itself was suspended."""
SHORT_SLEEP = 0.1
"""A call that has slept for longer is checked for being blocked for good."""


class Watch:
    """A command is one call, unless `next_call` divides it into several."""

    def __init__(self, warden: int, folder: Path, limits: Limits, sources: Sequence[str] | None) -> None:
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
        self.blockage = None if sources is None else Blockage(sources)

    def next_call(self) -> None:
        self.cpu_before_call = None
        self.call_clock = 0.0
        self.call_asleep = 0.0

    def exceeded(self) -> Limit | None:
        """Time spent waiting for a core counts toward no limit but the backstop, so load changes no verdict."""
        gap = time.monotonic() - self.last_look
        if gap < TICK:
            return None
        usage = measure(self.warden, self.limits.processes)
        self.last_look = time.monotonic()
        self.call_clock += min(gap, LONGEST_GAP)
        if usage.processes and not usage.awake:
            self.call_asleep += min(gap, 5 * TICK)
            self.total_asleep += min(gap, 5 * TICK)

        if usage.processes > self.limits.processes:
            return "processes"
        if usage.memory_bytes > self.limits.memory_mb << 20:
            return "memory"
        if limit := self._over_cpu(usage.cpu_seconds) or self._over_disk() or self._over_clock():
            return limit
        return "time" if self._is_blocked(usage) else None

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

    def _is_blocked(self, usage: TreeUsage) -> bool:
        """Whether the call is sure to sleep past its limit, and to meet no other limit first."""
        limits = self.limits
        if not self.blockage or usage.awake or self.call_asleep < SHORT_SLEEP:
            return False
        if self.total_asleep + limits.cpu_seconds > CALLS_IN_TOTAL * limits.cpu_seconds:
            return False
        allowed = limits.wall_seconds or limits.cpu_seconds
        return self.blockage.lasts(usage.threads, allowed) and not self._is_full()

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
