"""Locks by name for all who share a store. Each is one byte of one empty file, and ends with its holder."""

import fcntl
import os
import struct
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from coldpass.hashing import hash_bytes

SECONDS_BETWEEN_TRIES = 0.05


class Stopped(Exception):
    """The work was called off while it waited."""


@contextmanager
def locked(
    store: Path, name: str, stop: threading.Event | None = None, *, shared: bool = False, notice: str = ""
) -> Iterator[None]:
    """Wait for the lock, unless `stop` is set. It belongs to the open file, so it also keeps threads apart."""
    store.mkdir(parents=True, exist_ok=True)
    place = int(hash_bytes(name.encode())[:15], 16)
    kind = fcntl.F_RDLCK if shared else fcntl.F_WRLCK
    lock = struct.pack("hhqqi0q", kind, os.SEEK_SET, place, 1, 0)  # The kernel's `struct flock`, for one byte.
    stop = stop or threading.Event()
    with (store / "locks").open("a+b", buffering=0) as file:
        while True:
            try:
                fcntl.fcntl(file, fcntl.F_OFD_SETLK, lock)
                break
            except BlockingIOError:
                if notice:
                    print(notice, file=sys.stderr, flush=True)
                    notice = ""
                if stop.wait(SECONDS_BETWEEN_TRIES):
                    raise Stopped from None
        yield
