"""The process that runs a stage through DVC. A stage must not outlive it."""

import json
import os
import signal
import threading
import time

import psutil

from coldpass.errors import Problem
from coldpass.project.layout import Project

LOCK_HOLDER = "COLDPASS_RUN_PID"
"""`coldpass run` sets this variable, to tell its stages that it holds the project's lock for them."""
SECONDS_BETWEEN_LOOKS = 0.05


def find_owner(project: Project) -> int:
    """A shell may stand between the two, and the owner may have died already. DVC's lock file names it either way."""
    if "DVC_STAGE" not in os.environ:
        return os.getppid()
    try:
        locks = json.loads((project.root / ".dvc/tmp/rwlock").read_bytes())
        holders = {lock["pid"] for lock in locks["write"].values()}
    except (OSError, ValueError, KeyError):
        return os.getppid()
    for pid in _ancestors():
        if pid in holders:
            return pid
    raise Problem("The run that started this stage has ended, so the stage does too.")


def end_with(owner: int) -> None:
    """Once the owner is gone, stop as if told to by SIGTERM."""

    def watch() -> None:
        while owner in _ancestors():
            time.sleep(SECONDS_BETWEEN_LOOKS)
        signal.pthread_kill(threading.main_thread().ident or 0, signal.SIGTERM)

    threading.Thread(target=watch, daemon=True).start()


def _ancestors() -> list[int]:
    """The nearest few: a shell, its wrapper and DVC."""
    pids = [os.getppid()]
    try:
        while len(pids) < 4 and pids[-1] > 1:
            pids.append(psutil.Process(pids[-1]).ppid())
    except psutil.Error:
        pass
    return pids
