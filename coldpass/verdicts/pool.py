"""The judge behind the store: on all cores, and never twice for one candidate."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import Self, TypeVar

from coldpass.arms.arm import Arm
from coldpass.arms.toolchain import locate
from coldpass.hashing import hash_data
from coldpass.judge.doubt import Confirmed
from coldpass.judge.job import Job
from coldpass.judge.judge import Judge
from coldpass.progress import tracked
from coldpass.project.code import judge_code
from coldpass.project.config import Config
from coldpass.project.layout import Project
from coldpass.records.files import Files, Tree
from coldpass.records.verdicts import Verdict
from coldpass.sandbox import machine
from coldpass.store.memo import Memo
from coldpass.verdicts.cluster import Cluster
from coldpass.verdicts.stream import Stream

T = TypeVar("T")
R = TypeVar("R")

SPARE_JOBS = 2
"""Beyond one for each core. A core then has work while a candidate sleeps, and the slow ones end together."""


class JudgePool:
    def __init__(
        self,
        project: Project,
        config: Config,
        arms: Mapping[str, Arm],
        *,
        jobs: int | None = None,
        cache: bool = True,
        hide: Sequence[Path] = (),
    ) -> None:
        arms = {layer.name: layer for arm in arms.values() for layer in arm.chain} | dict(arms)
        with ThreadPoolExecutor() as threads:  # Most of its time is that of the toolchains' own commands.
            located = threads.map(partial(locate, project=project.home, skip=project.own), arms.values())
            self.toolchains = dict(zip(arms, located, strict=True))
        code = judge_code()
        confined = config.sandbox != "off"
        self.arm_keys = {
            name: hash_data([arm.judging_hash(), self.toolchains[name].fingerprint, config.sandbox, code])
            for name, arm in arms.items()
        }
        """The arm's share of a verdict's key."""
        self.computed = 0
        self.confined = confined
        self.probes: dict[tuple[str, str], Job] = {}
        """A right answer for each arm and kind of task. Without one, no doubtful failure is stored."""
        self.judge = Judge(self.toolchains, (*project.hidden, *hide), confined)
        address = config.judge.scheduler
        self._cluster = Cluster(address, arms, self.toolchains, confined=confined) if address else None
        # With two jobs for each of a cluster's threads, none waits for the network.
        cores = 2 * self._cluster.threads if self._cluster else machine.cores()
        self._store = project.store if cache else None
        self.size = jobs or config.judge.jobs or cores
        # A project's checks may wait on the clock, so they never share a core.
        has_checks = any(arm.config.project for arm in arms.values())
        is_fixed = jobs or config.judge.jobs or self._cluster or has_checks
        self._threads = ThreadPoolExecutor(self.size if is_fixed else self.size + SPARE_JOBS)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
        self.judge.cancel()
        self._threads.shutdown()
        self.judge.close()
        if self._cluster:
            self._cluster.close()

    def verdicts(self, work: Iterable[tuple[T, Job | R]], *, fresh: bool = False) -> Iterator[tuple[T, Verdict | R]]:
        """In the order given. What is no job passes through. `fresh` leaves the store alone."""

        def key(job: Job) -> str:
            candidate = [job.files, job.scaffold, job.changes]
            return hash_data([job.task.question, candidate, self.arm_keys[job.arm.name], job.hasty])

        def submit(job: Job) -> Future[Confirmed[Verdict]]:
            if not fresh:
                self.computed += 1
            return self._threads.submit((self._cluster or self.judge).find_verdict, job, self._probe_for(job))

        memo = None if fresh else self._memo("verdicts", Verdict)
        return Stream(memo, key, submit, self._require_unchanged).results(work)

    def fixes(self, work: Iterable[tuple[T, Job | None]]) -> Iterator[tuple[T, Files | None]]:
        def key(job: Job) -> str:
            return hash_data([list(job.files.items()), job.arm.config.fixer, self.arm_keys[job.arm.name]])

        def submit(job: Job) -> Future[Confirmed[Files]]:
            return self._threads.submit((self._cluster or self.judge).find_fix, job, self._probe_for(job))

        return Stream(self._memo("fixes", Files), key, submit, self._require_unchanged).results(work)

    def scaffolds(self, work: Iterable[tuple[T, Job]], keys: Mapping[str, str]) -> Iterator[tuple[T, Tree]]:
        """`keys` are by task."""

        def key(job: Job) -> str:
            return keys[job.task.id]

        def submit(job: Job) -> Future[Confirmed[Tree]]:
            return self._threads.submit(lambda: Confirmed(self.judge.scaffold(job), storable=True))

        return Stream(self._memo("scaffolds", Tree), key, submit, self._require_unchanged).results(work)

    def _memo(self, folder: str, kind: type[T]) -> Memo[T] | None:
        return Memo(self._store / folder, kind) if self._store else None

    def _probe_for(self, job: Job) -> Job | None:
        return self.probes.get((job.arm.name, job.task.kind))

    def _require_unchanged(self, arm: str) -> None:
        self.toolchains[arm].require_unchanged()


def judge_all(pool: JudgePool, label: str, jobs: Sequence[Job]) -> Iterator[tuple[Job, Verdict]]:
    """Never from the store: a stored verdict does not show that the toolchain works now."""
    return tracked(label, len(jobs), pool.verdicts(((job, job) for job in jobs), fresh=True))
