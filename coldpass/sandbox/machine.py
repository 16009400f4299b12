"""What this machine offers. Linux's own calls are tried, since macOS and some containers lack them."""

import ctypes
import os
import sys
import tempfile
from functools import cache
from pathlib import Path

_PIDFD_OPEN = 434
_MFD_CLOEXEC = 1

_libc = ctypes.CDLL(None)


def cores() -> int:
    """How many cores this process may use."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


@cache
def follows_processes() -> bool:
    """Whether the kernel can wait for one process, and list its children."""
    if sys.platform != "linux":
        return False
    descriptor = _libc.syscall(_PIDFD_OPEN, os.getpid(), 0)
    if descriptor < 0:
        return False
    os.close(descriptor)
    return Path("/proc/thread-self/children").exists()


def nameless_file() -> int:
    """Open an empty file that no path leads to."""
    if follows_processes():
        return int(_libc.memfd_create(b"stdin", _MFD_CLOEXEC))  # Not in `os` in conda's Python.
    with tempfile.TemporaryFile() as file:
        return os.dup(file.fileno())
