"""What the benchmarks of speed share: whole processes that take turns."""

import os
import resource
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from coldpass.sandbox.machine import cores

CORES = cores()

os.environ["PATH"] = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
os.environ["DVC_NO_ANALYTICS"] = "1"
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # `pip install` leaves bytecode too.


def call(*argv: object, cwd: Path | str = ".", **env: str) -> str:
    done = subprocess.run(list(map(str, argv)), cwd=cwd, env=os.environ | env, capture_output=True, text=True)
    assert done.returncode == 0, f"{argv}: {done.stdout}{done.stderr}"
    return done.stdout


def coldpass(*arguments: object, cwd: Path | str = ".") -> str:
    return call("coldpass", *arguments, cwd=cwd)


def race(title: str, tries: int, contenders: dict[str, Callable[[], Any]]) -> dict[str, Any]:
    """They take turns, so that a slow spell of the machine falls on all. Return each one's last result."""
    print(f"{title} (load {os.getloadavg()[0]:.1f} before, on {CORES} cores; median of {tries})", flush=True)
    walls: dict[str, list[float]] = {name: [] for name in contenders}
    cpus: dict[str, list[float]] = {name: [] for name in contenders}
    results = {}
    for _ in range(tries):
        for name, contender in contenders.items():
            cpu_before = _cpu_seconds()
            started = time.perf_counter()
            results[name] = contender()
            walls[name].append(time.perf_counter() - started)
            cpus[name].append(_cpu_seconds() - cpu_before)
    first = statistics.median(next(iter(walls.values())))
    for name, times in walls.items():
        wall = statistics.median(times)
        spread = f"{min(times):.2f} to {max(times):.2f}"
        cpu = statistics.median(cpus[name])
        print(f"  {name}: {wall:.2f} s ({spread}), {wall / first:.2f} of the first; {cpu:.1f} s of CPU", flush=True)
    return results


def _cpu_seconds() -> float:
    """Of the processes that have been waited for."""
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime
