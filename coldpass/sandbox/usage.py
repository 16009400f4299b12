"""What a command's tree of processes uses, at one moment."""

import os
from contextlib import suppress
from typing import NamedTuple

from coldpass.sandbox import machine

_HERTZ = os.sysconf("SC_CLK_TCK")
_PAGE = os.sysconf("SC_PAGE_SIZE")


class TreeUsage(NamedTuple):
    processes: int
    cpu_seconds: float
    memory_bytes: int
    awake: bool
    threads: list[str]
    """Their folders in /proc, where there is one."""


def measure(warden: int, most_processes: int) -> TreeUsage:
    """Add up the warden's descendants."""
    if machine.follows_processes():
        return _from_proc(warden, most_processes)
    return _from_psutil(warden)


def _from_proc(warden: int, most_processes: int) -> TreeUsage:
    """The count stops early once it has passed `most_processes`."""
    processes = ticks = pages = 0
    awake = False
    threads = []
    waiting = read_proc(f"/proc/{warden}/task/{warden}/children").split()
    while waiting and processes + len(waiting) <= most_processes:
        pid = waiting.pop()
        processes += 1
        if stat := _stat(f"/proc/{pid}/stat"):
            ticks += sum(map(int, stat[11:15]))
            pages += int(stat[21])
        for thread in _threads(pid):
            threads.append(thread)
            waiting += read_proc(f"{thread}/children").split()
            awake = awake or _stat(f"{thread}/stat")[:1] in (["R"], ["D"])
    return TreeUsage(processes + len(waiting), ticks / _HERTZ, pages * _PAGE, awake, threads)


def _from_psutil(warden: int) -> TreeUsage:
    """It reads the table of all processes, which is too slow to be the only way."""
    import psutil

    descendants = []
    with suppress(psutil.Error):
        descendants = psutil.Process(warden).children(recursive=True)
    cpu_seconds = 0.0
    memory_bytes = 0
    awake = False
    for process in descendants:
        with suppress(psutil.Error), process.oneshot():
            times = process.cpu_times()
            cpu_seconds += times.user + times.system + times.children_user + times.children_system
            memory_bytes += process.memory_info().rss
            # Only the first thread's state is known, and it may be waiting for one that computes.
            awake = awake or process.num_threads() > 1
            awake = awake or process.status() in (psutil.STATUS_RUNNING, psutil.STATUS_DISK_SLEEP)
    return TreeUsage(len(descendants), cpu_seconds, memory_bytes, awake, [])


def read_proc(path: str) -> str:
    """A file of /proc, or nothing if its process has just ended."""
    try:
        with open(path, "rb", buffering=0) as file:
            return file.read().decode("latin-1")
    except OSError:
        return ""


def _stat(path: str) -> list[str]:
    """The fields of proc_pid_stat(5), from the state on."""
    return read_proc(path).rpartition(")")[2].split()


def _threads(pid: str) -> list[str]:
    try:
        return [f"/proc/{pid}/task/{thread}" for thread in os.listdir(f"/proc/{pid}/task")]
    except OSError:
        return []
