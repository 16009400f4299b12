"""Locks by name for all who share a store. Each ends with its holder.

On Linux a lock is one byte of one empty file. Elsewhere it is a file of its own, for as long as it is held.
"""

import fcntl
import os
import struct
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import IO

from coldpass.hashing import hash_bytes

SECONDS_BETWEEN_TRIES = 0.05

_Waiter = Callable[[Callable[[], object]], None]
"""Calls its argument until that gets the lock."""


class Stopped(Exception):
    """The work was called off while it waited."""


@contextmanager
def locked(
    store: Path, name: str, stop: threading.Event | None = None, *, shared: bool = False, notice: str = ""
) -> Iterator[None]:
    """Wait for the lock, unless `stop` is set. It belongs to the open file, so it also keeps threads apart."""
    stop = stop or threading.Event()

    def wait_for(take: Callable[[], object]) -> None:
        nonlocal notice
        while True:
            with suppress(BlockingIOError):
                take()
                return
            if notice:
                print(notice, file=sys.stderr, flush=True)
                notice = ""
            if stop.wait(SECONDS_BETWEEN_TRIES):
                raise Stopped

    store.mkdir(parents=True, exist_ok=True)
    has_byte_locks = sys.platform == "linux" and hasattr(fcntl, "F_OFD_SETLK")
    lock = _byte_lock if has_byte_locks else _file_lock
    with lock(store, hash_bytes(name.encode()), shared, wait_for):
        yield


@contextmanager
def _byte_lock(store: Path, digest: str, shared: bool, wait_for: _Waiter) -> Iterator[None]:
    place = int(digest[:15], 16)
    kind = fcntl.F_RDLCK if shared else fcntl.F_WRLCK
    lock = struct.pack("hhqqi0q", kind, os.SEEK_SET, place, 1, 0)  # The kernel's `struct flock`, for one byte.
    with (store / "locks").open("a+b", buffering=0) as file:
        wait_for(lambda: fcntl.fcntl(file, fcntl.F_OFD_SETLK, lock))
        yield


@contextmanager
def _file_lock(store: Path, digest: str, shared: bool, wait_for: _Waiter) -> Iterator[None]:
    path = store / f".{digest}.lock"
    kind = fcntl.LOCK_SH if shared else fcntl.LOCK_EX
    while True:
        with path.open("a+b", buffering=0) as file:
            wait_for(partial(fcntl.flock, file, kind | fcntl.LOCK_NB))
            if not _is_at(file, path):  # Its last holder has removed it.
                continue
            try:
                yield
            finally:
                if not shared:
                    path.unlink(missing_ok=True)
            return


def _is_at(file: IO[bytes], path: Path) -> bool:
    try:
        return os.path.samestat(os.fstat(file.fileno()), path.stat())
    except FileNotFoundError:
        return False
