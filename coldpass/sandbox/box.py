"""Run commands under a policy, in a folder of their own."""

import os
import platform
import resource
import select
import shutil
import struct
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import ExitStack
from functools import cache
from pathlib import Path
from typing import Self

from coldpass.errors import Problem
from coldpass.sandbox import landlock, machine, seccomp
from coldpass.sandbox.line import Warden
from coldpass.sandbox.output import Output
from coldpass.sandbox.policy import CALLS_IN_TOTAL, OWN_PROCESS, Ended, Limit, Limits, Policy
from coldpass.sandbox.watch import TICK, Watch

PREFIX = "coldpass-sandbox-"
"""Of each sandbox's folder."""
RESERVED_MB = 4096
"""Memory that a process may map beyond its limit and leave untouched, as the stack of a thread mostly is."""
QUICK = 0.1
"""Seconds. A command that ends sooner is never asked whether its output is enough."""


def unavailable() -> str | None:
    """Why commands cannot be confined on this machine, if they cannot."""
    if not landlock.features().rights:
        return "this kernel has no Landlock (Linux 5.13 or later, with `landlock` in its `lsm=` list)"
    if platform.machine() not in seccomp.ARCHITECTURES:
        return f"there is no seccomp filter for {platform.machine()}"
    if not machine.follows_processes():
        return "this kernel lacks pidfd_open, or does not list a process's children (CONFIG_PROC_CHILDREN)"
    return None


class Sandbox:
    """Serves one thread. A fault of its own raises Problem, so it can never be taken for the command's."""

    def __init__(self, policy: Policy) -> None:
        if policy.confined and (reason := unavailable()):
            raise Problem(
                f"Code cannot be confined here: {reason}. To run it unconfined, set `sandbox=off`. "
                "On a Mac, docs/machines.md has a container that confines it."
            )
        self.policy = policy
        self.folder = Path(tempfile.mkdtemp(prefix=PREFIX)).resolve()
        self._cancelled = False
        self._wardens: dict[tuple[object, ...], Warden] = {}
        self._rules = [landlock.ruleset(policy, self.folder)] if policy.confined else []

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        for warden in self._wardens.values():
            warden.close()
        for rules in self._rules:
            os.close(rules)
        self.clear()
        self.folder.rmdir()

    def cancel(self) -> None:
        """From any thread: end the command that is running, and every later one, with a Problem."""
        self._cancelled = True

    def clear(self) -> None:
        """Empty the folder. It stays the same folder, since the ruleset names its inode."""
        with os.scandir(self.folder) as entries:
            for entry in list(entries):
                try:
                    (shutil.rmtree if entry.is_dir(follow_symlinks=False) else os.unlink)(entry.path)
                except (OSError, RecursionError):  # A tree that is locked, or deeper than Python can walk.
                    subprocess.run(["chmod", "-Rf", "u+rwx", entry.path], check=False)
                    subprocess.run(["rm", "-rf", entry.path], check=True)

    def run(
        self,
        argv: Sequence[str],
        *,
        env: Mapping[str, str],
        limits: Limits,
        stdin: bytes = b"",
        warm: Sequence[str] = (),
        chmod: bool = False,
        loopback: bool = False,
        within: str = "",
        mark: str = "",
        enough: Callable[[str], bool] | None = None,
        sources: Sequence[str] | None = None,
    ) -> Ended:
        """`warm` is a Python interpreter, its options and a script: a command that begins so is forked, not started.

        `loopback` gives it a network of its own, with nothing else in it. It starts in the subfolder `within`.
        Each `mark` on standard output ends a call: the limits on time and output then count from there.

        Two things end a command early, as if it had run out of time. `enough` is given the new lines of its output,
        and may say that the rest is not needed. With `sources`, the code that it runs, it ends when it is blocked
        for good.
        """
        warm = warm if list(argv[: len(warm)]) == list(warm) else ()
        warden = self._warden(warm, env)
        on_path = "/" not in argv[0] and shutil.which(argv[0], path=env.get("PATH"))
        order = {
            "program": on_path or argv[0],
            "argv": list(argv[len(warm) :]),
            "env": {} if warm else dict(env),
            "folder": f"{self.folder}/{within}",
            "rlimits": _rlimits(limits, CALLS_IN_TOTAL if mark else 1),
            "filter": self._filter(chmod=chmod, loopback=loopback),
            "loopback": loopback and self.policy.confined and self.policy.network == "none",
            "own_process": self.policy.confined and OWN_PROCESS in self.policy.read,
            "own_pid": struct.pack("I", seccomp.OWN_PID),
        }
        if order["own_process"]:  # The command adds its own entry to the ruleset, which then serves no other.
            self._rules.append(landlock.ruleset(self.policy, self.folder))
            os.close(self._rules.pop(0))
        with ExitStack() as ours:
            given = machine.nameless_file()
            out, out_end = os.pipe()
            err, err_end = os.pipe()
            ours.callback(os.close, out)
            ours.callback(os.close, err)
            try:
                try:
                    os.pwrite(given, stdin, 0)
                    warden.start_command(order, [given, out_end, err_end, *self._rules])
                finally:
                    for descriptor in (given, out_end, err_end):
                        os.close(descriptor)
                watch = Watch(warden.process.pid, self.folder, limits, sources)
                return self._follow(warden, out, err, watch, Output(limits, mark), enough, argv[0])
            except (ConnectionError, EOFError):
                said = warden.close()
                self._wardens = {key: other for key, other in self._wardens.items() if other is not warden}
                raise Problem(f"The sandbox for {argv[0]} stopped: {said or 'it was killed'}") from None

    def _filter(self, *, chmod: bool, loopback: bool) -> bytes:
        if not self.policy.confined:
            return b""
        if self.policy.network == "none":
            return seccomp.program(chmod=chmod, signals=landlock.features().scopes_signals, loopback=loopback)
        if not landlock.features().governs_truncation:
            return seccomp.truncation_program()
        return b""

    def _warden(self, warm: Sequence[str], env: Mapping[str, str]) -> Warden:
        key = (*warm, *env.items()) if warm else ()
        if key not in self._wardens:
            self._wardens[key] = Warden(warm, env, confined=self.policy.confined)
        return self._wardens[key]

    def _follow(
        self,
        warden: Warden,
        out: int,
        err: int,
        watch: Watch,
        output: Output,
        enough: Callable[[str], bool] | None,
        program: str,
    ) -> Ended:
        started = time.monotonic()
        pipes = {err: output.add_stderr, out: output.add_stdout}
        limit: Limit | None = None
        fault = ""
        status = None
        cpu_seconds = 0.0
        # A pipe wakes us only once it has held output at a tick, which saves a quick command many wake-ups.
        poller = select.poll()
        poller.register(warden.line, select.POLLIN)
        for pipe in pipes:
            os.set_blocking(pipe, False)

        while status is None:
            if any(descriptor not in pipes for descriptor, _ in poller.poll(TICK * 1000)):
                message = warden.receive()
                if isinstance(message, str):
                    fault = message
                else:
                    status, cpu_seconds = message
            calls_before = output.calls_ended
            for pipe, keep in pipes.items():
                chunk = _read_ready(pipe, poller)
                if chunk and not limit:
                    keep(chunk)
            if output.calls_ended > calls_before:
                watch.next_call()
            if limit:
                continue
            if output.flooded:
                limit = "output"
            elif status is not None:
                limit = watch.overdrawn(cpu_seconds)
            elif enough and time.monotonic() - started > QUICK and enough(output.new_lines()):
                limit = "time"
            else:
                limit = watch.exceeded()
            if status is None and (limit or self._cancelled):
                warden.stop_command()

        if self._cancelled:
            raise Problem(f"{program} was cancelled.")
        if fault:
            raise Problem(f"The sandbox could not start {program}: {fault}")
        stdout = output.stdout.decode(errors="replace")
        stderr = output.stderr.decode(errors="replace")
        return Ended(status, stdout, stderr, limit, cpu_seconds)


def _read_ready(pipe: int, poller: "select.poll") -> bytes:
    """Read what the pipe holds now. From its first output to its end, the pipe also wakes the poller."""
    try:
        chunk = os.read(pipe, 1 << 20)
    except BlockingIOError:
        return b""
    poller.register(pipe, select.POLLIN)
    if not chunk:
        poller.unregister(pipe)
    return chunk


@cache
def _rlimits(limits: Limits, calls: int) -> list[tuple[int, int]]:
    """The kernel's share of the limits, for each process. It also holds if the watch dies."""
    wanted = {
        # Far above the watch's limit: the kernel samples this time by ticks, and overcounts on a busy machine.
        resource.RLIMIT_CPU: 10 * calls * limits.cpu_seconds,
        resource.RLIMIT_FSIZE: limits.disk_mb << 20,
        resource.RLIMIT_CORE: 0,
    }
    if sys.platform == "linux":  # macOS refuses a limit below what it has already mapped for the process.
        # The kernel counts what is mapped, and the watch what is used.
        wanted[resource.RLIMIT_DATA] = (limits.memory_mb + RESERVED_MB) << 20
        wanted[resource.RLIMIT_STACK] = 8 << 20
    ceilings = {limit: resource.getrlimit(limit)[1] for limit in wanted}
    return [(limit, value if ceilings[limit] < 0 else min(value, ceilings[limit])) for limit, value in wanted.items()]
