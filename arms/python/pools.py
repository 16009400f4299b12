"""Make `multiprocessing` work in the sandbox, which has no /dev/shm and no sockets, and alike on every machine."""

import _multiprocessing
import _thread
import contextlib
import ctypes
import mmap
import os
import sys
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


def end_workers_without_signals():
    """Before Linux 6.12 the sandbox lets no process signal another, so a pipe tells a worker to end itself."""
    from multiprocessing import popen_fork, util

    launch = popen_fork.Popen._launch
    send_signal = popen_fork.Popen._send_signal

    def launch_with_pipe(popen, process):
        listening, popen.telling = os.pipe()
        util.Finalize(popen, os.close, (popen.telling,))
        bootstrap = process._bootstrap

        def listen_and_bootstrap(**options):
            _thread.start_new_thread(lambda: os._exit(128 + os.read(listening, 1)[0]), ())
            return bootstrap(**options)

        process._bootstrap = listen_and_bootstrap
        launch(popen, process)
        del process._bootstrap
        os.close(listening)

    def signal_or_tell(popen, number):
        try:
            send_signal(popen, number)
        except PermissionError:
            with contextlib.suppress(BrokenPipeError):
                os.write(popen.telling, bytes([number]))

    popen_fork.Popen._launch = launch_with_pipe
    popen_fork.Popen._send_signal = signal_or_tell


def install():
    if sys.platform == "linux":  # macOS has only semaphores with a name, and no sandbox to forbid them.
        semaphore.SEM_VALUE_MAX = NamedSemaphore.SEM_VALUE_MAX
        _multiprocessing.SemLock = semaphore
    os.cpu_count = os.process_cpu_count = lambda: CORES
    # Only a fork inherits such a semaphore.
    fork = context._concrete_contexts["fork"]
    context._concrete_contexts.update(spawn=fork, forkserver=fork)
    context._default_context._default_context = fork

    from multiprocessing import heap

    heap.Arena._dir_candidates = []
    end_workers_without_signals()
