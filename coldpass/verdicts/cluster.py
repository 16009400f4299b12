"""Verdicts from the workers of a Dask cluster. A job goes there by content, so they need no disk of ours."""

import secrets
import tempfile
import threading
from collections.abc import Mapping
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from typing import Any, Literal, TypeVar

import msgspec

from coldpass.arms.arm import Arm
from coldpass.arms.toolchain import Toolchain, locate
from coldpass.corpus.write import write_files
from coldpass.errors import Problem
from coldpass.judge.doubt import Confirmed
from coldpass.judge.job import Job
from coldpass.judge.judge import Judge
from coldpass.project.code import judge_code
from coldpass.project.layout import Project
from coldpass.records.base import Record
from coldpass.records.files import Files
from coldpass.records.verdicts import Verdict
from coldpass.sandbox.selftest import require_confinement

T = TypeVar("T")

PATIENCE = 30
"""Seconds to wait for the scheduler, or for a worker once none is left."""


class Terms(Record, frozen=True):
    """What a worker must have, to judge as this machine would."""

    session: str
    arms: dict[str, Arm]
    toolchains: dict[str, tuple[str, str]]
    """Each arm's version and fingerprint."""
    code: str
    confined: bool


class Cluster:
    """Stands in for a Judge. Dask hands the jobs of a lost worker to another."""

    def __init__(
        self, address: str, arms: Mapping[str, Arm], toolchains: Mapping[str, Toolchain], *, confined: bool
    ) -> None:
        try:
            import distributed
        except ImportError:
            raise Problem("judge.scheduler needs Dask. Install coldpass with its extra `dask`.") from None
        known = {name: (toolchain.version, toolchain.fingerprint) for name, toolchain in toolchains.items()}
        self._terms = msgspec.msgpack.encode(Terms(secrets.token_hex(8), dict(arms), known, judge_code(), confined))
        self._address = address
        try:
            self._client = distributed.Client(address, timeout=PATIENCE, set_as_default=False)
        except (OSError, ValueError) as error:
            raise Problem(f"judge.scheduler: no Dask scheduler answers at {address}: {error}") from None
        try:
            self.threads: int = sum(self._client.nthreads().values())
            if not self.threads:
                raise Problem(f"The Dask cluster at {address} has no worker.")
            # A worker that is lost just now is no reason to stop.
            answers = self._client.run(_admit, self._terms, on_error="return")
            if refused := [f"{at}: {e}" for at, e in sorted(answers.items()) if e and not isinstance(e, OSError)]:
                raise Problem("\n".join(refused))
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        with suppress(OSError):
            self._client.run(_leave, self._terms, on_error="ignore")
        self._client.close()

    def find_verdict(self, job: Job, probe: Job | None) -> Confirmed[Verdict]:
        return self._ask("find_verdict", job, probe, Confirmed[Verdict])

    def find_fix(self, job: Job, probe: Job | None) -> Confirmed[Files]:
        return self._ask("find_fix", job, probe, Confirmed[Files])

    def _ask(self, what: Literal["find_verdict", "find_fix"], job: Job, probe: Job | None, kind: type[T]) -> T:
        future = self._client.submit(_work, self._terms, what, msgspec.msgpack.encode([job, probe]), pure=False)
        deserted = False
        try:
            while True:
                with suppress(TimeoutError):
                    return msgspec.msgpack.decode(future.result(timeout=PATIENCE), type=kind)
                was_deserted = deserted
                deserted = not self._client.nthreads()
                if deserted and was_deserted:
                    raise Problem("no worker is left")
        except Exception as error:  # Dask's errors have no common base.
            raise Problem(
                f"The Dask cluster at {self._address} gave no verdict: {error or type(error).__name__}\n"
                "Those that arrived are stored; the same command resumes the run."
            ) from None


# On a worker

_judges: dict[bytes, tuple[Judge, ExitStack]] = {}
_lock = threading.Lock()


def _work(terms: bytes, what: str, jobs: bytes) -> bytes:
    # A worker that joins during the run is admitted here.
    _admit(terms)
    judge = _judges[terms][0]
    job, probe = msgspec.msgpack.decode(jobs, type=tuple[Job, Job | None])
    finding = getattr(judge, what)(job, probe)
    judge.toolchains[job.arm.name].require_unchanged()
    return msgspec.msgpack.encode(finding)


def _admit(encoded: bytes, dask_worker: Any = None) -> None:
    from distributed import get_worker

    with _lock, ExitStack() as stack:
        if encoded not in _judges:
            try:
                judge = _judge_for(msgspec.msgpack.decode(encoded, type=Terms), stack)
            except Problem as problem:
                raise Problem(f"The worker {(dask_worker or get_worker()).name} is refused. {problem}") from None
            _judges[encoded] = stack.enter_context(closing(judge)), stack.pop_all()


def _judge_for(terms: Terms, stack: ExitStack) -> Judge:
    if terms.code != judge_code():
        raise Problem("It has another release of coldpass.")
    if not (project := Project.near()):
        root = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="coldpass-worker-")))
        project = Project(root, root)
        for name, arm in terms.arms.items():
            write_files(root / "arms" / name, {path: text.encode() for path, text in arm.files.items()})
    toolchains = {name: locate(arm, project.home, project.own) for name, arm in terms.arms.items()}
    for name, (version, fingerprint) in terms.toolchains.items():
        if (own := toolchains[name]).fingerprint != fingerprint:
            theirs = f"{own.version} ({own.fingerprint[:12]})"
            ours = f"{version} ({fingerprint[:12]})"
            raise Problem(f"Its toolchain of {name} is {theirs}, but the run's is {ours}.")
    if terms.confined:
        require_confinement("none")
    return Judge(toolchains, project.hidden, terms.confined)


def _leave(terms: bytes) -> None:
    with _lock:
        if terms in _judges:
            _judges.pop(terms)[1].close()
