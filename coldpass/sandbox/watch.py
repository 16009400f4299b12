"""Hold a running command to its limits, as a whole tree of processes."""

import os
import time
from pathlib import Path

from coldpass.sandbox.policy import Limit, Limits

TICK = 0.02
BACKSTOP = 60
"""However busy the machine is, a command ends after this many times its CPU limit on the clock."""

_HERTZ, _PAGE = os.sysconf("SC_CLK_TCK"), os.sysconf("SC_PAGE_SIZE")


class Watch:
    def __init__(self, warden: int, folder: Path, limits: Limits) -> None:
        self.warden, self.folder, self.limits = warden, folder, limits
        self.started = self.looked = time.monotonic()
        self.asleep = self.next_count = 0.0

    def exceeded(self) -> Limit | None:
        """Time spent waiting for a core counts toward no limit but the backstop, so load changes no verdict."""
        now = time.monotonic()
        if now - self.looked < TICK:
            return None
        limits = self.limits
        processes = ticks = pages = 0
        awake = False
        waiting = _read(f"/proc/{self.warden}/task/{self.warden}/children").split()
        while waiting:
            pid = waiting.pop()
            processes += 1
            if processes + len(waiting) > limits.processes:
                return "processes"
            if stat := _stat(f"/proc/{pid}/stat"):
                ticks += sum(map(int, stat[11:15]))
                pages += int(stat[21])
            for thread in _threads(pid):
                waiting += _read(f"{thread}/children").split()
                awake = awake or _stat(f"{thread}/stat")[:1] in (["R"], ["D"])
        if processes and not awake:
            self.asleep += min(now - self.looked, 5 * TICK)
        self.looked = time.monotonic()

        if pages * _PAGE > limits.memory_mb << 20:
            return "memory"
        overslept = not limits.wall_seconds and self.asleep > limits.cpu_seconds
        late = now - self.started > (limits.wall_seconds or BACKSTOP * limits.cpu_seconds)
        if ticks / _HERTZ >= limits.cpu_seconds:
            return "time"
        if now >= self.next_count:
            before = time.thread_time()
            if self._is_full():
                return "output"
            # Counting a large project must not take a core of its own.
            self.next_count = now + 10 * (time.thread_time() - before)
        return "time" if overslept or late else None

    def overdrawn(self, cpu_seconds: float) -> Limit | None:
        """The limits that can also be checked once the command has ended."""
        return "time" if cpu_seconds >= self.limits.cpu_seconds else "output" if self._is_full() else None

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
