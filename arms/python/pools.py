"""Make `multiprocessing` work in the sandbox, which has no /dev/shm and no sockets, and alike on every machine."""

import _multiprocessing
import ctypes
import mmap
import os
from multiprocessing import context

CORES = 2
"""A pool starts a process for each core, which on a large machine would be more than the limit allows."""
SEMAPHORE_BYTES = 64

NamedSemaphore = _multiprocessing.SemLock
mappings = []


def semaphore(kind, value, most, name, unlink):
    """A semaphore without a name, in memory that forked processes share."""
    memory = mmap.mmap(-1, SEMAPHORE_BYTES)
    mappings.append(memory)
    address = ctypes.addressof(ctypes.c_char.from_buffer(memory))
    between_processes = 1
    ctypes.CDLL(None).sem_init(ctypes.c_void_p(address), between_processes, ctypes.c_uint(value))
    return NamedSemaphore._rebuild(address, kind, most, None)


def install():
    semaphore.SEM_VALUE_MAX = NamedSemaphore.SEM_VALUE_MAX
    _multiprocessing.SemLock = semaphore
    os.cpu_count = os.process_cpu_count = lambda: CORES
    # Only a fork inherits such a semaphore.
    fork = context._concrete_contexts["fork"]
    context._concrete_contexts.update(spawn=fork, forkserver=fork)
    context._default_context._default_context = fork

    from multiprocessing import heap

    heap.Arena._dir_candidates = []
