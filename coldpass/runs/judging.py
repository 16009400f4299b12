"""The judge behind the store: on all cores, and never twice for one candidate."""

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import Any, Self, TypeVar

from coldpass.arms.arm import Arm
from coldpass.arms.toolchain import locate
from coldpass.errors import Problem
from coldpass.hashing import hash_data
from coldpass.judge import feedback
from coldpass.judge.extract import extract, has_fence
from coldpass.judge.job import Job
from coldpass.judge.judge import Judge
from coldpass.records import Files, Reply, Task, Tree, Verdict
from coldpass.runs.cluster import Cluster
from coldpass.runs.config import Config
from coldpass.runs.project import Project, judge_code
from coldpass.sandbox.tree import as_changes, as_texts
from coldpass.store.memo import Memo

T = TypeVar("T")
R = TypeVar("R")

AHEAD = 4096
"""How far work may run ahead of a slow verdict. It bounds the memory that a run of any size takes."""


def job_for(reply: str, task: Task, arm: Arm) -> tuple[Files, Job | Verdict]:
    """A reply's candidate with its job, or with its verdict where no toolchain is needed for that."""
    files = extract(reply, task, arm)
    missing = [path for path in arm.paths(task) if path not in files]
    if not missing:
        return files, Job(task, files, arm)
    if len(arm.paths(task)) > 1 and has_fence(reply):
        return files, Verdict("missing_file", False, feedback.missing_files(missing))
    return files, Verdict("no_code", False, feedback.NO_CODE)


def job_for_reply(reply: Reply, task: Task, arm: Arm) -> tuple[Files, Job | Verdict]:
    if task.kind != "project":
        return job_for(reply.text, task, arm)
    files = as_texts(reply.changes)
    job = Job(task, files, arm, scaffold=reply.scaffold, changes=reply.changes)
    return files, job if files else Verdict("no_code", False, feedback.NO_CHANGE)


def reference_job(task: Task, reference: Files, arm: Arm) -> Job:
    if task.kind == "project":
        return Job(task, reference, arm, changes=as_changes(reference))
    paths = arm.paths(task)
    if sorted(reference) != sorted(paths):
        folder = f"{task.id}/reference/{arm.name}/"
        raise Problem(f"{folder} must hold just {', '.join(paths)}, but it holds {', '.join(reference)}.")
    return Job(task, {path: reference[path] for path in paths}, arm)


class Judging:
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
        self.toolchains = {name: locate(arm, project.home, project.own) for name, arm in arms.items()}
        code, confined = judge_code(), config.sandbox != "off"
        self.arm_keys = {
            name: hash_data([arm.judging_hash(), self.toolchains[name].fingerprint, config.sandbox, code])
            for name, arm in arms.items()
        }
        """The arm's share of a verdict's key."""
        self.computed = 0
        self.judge = Judge(self.toolchains, (*project.hidden, *hide), confined)
        address = config.judge.scheduler
        self._cluster = Cluster(address, arms, self.toolchains, confined=confined) if address else None
        # With two jobs for each of a cluster's threads, none waits for the network.
        cores = 2 * self._cluster.threads if self._cluster else len(os.sched_getaffinity(0))
        self._store = project.store if cache else None
        self._pool = ThreadPoolExecutor(jobs or config.judge.jobs or cores)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._pool.shutdown(cancel_futures=True)
        self.judge.close()
        if self._cluster:
            self._cluster.close()

    def verdicts(self, work: Iterable[tuple[T, Job | R]]) -> Iterator[tuple[T, Verdict | R]]:
        """In the order given. What is no job passes through."""

        def key(job: Job) -> str:
            candidate = [job.files, job.scaffold, job.changes]
            return hash_data([job.task.question, candidate, self.arm_keys[job.arm.name], job.hasty])

        return self._stream(work, "verdicts", Verdict, key, (self._cluster or self.judge).verdict)

    def fixes(self, work: Iterable[tuple[T, Job | None]]) -> Iterator[tuple[T, Files | None]]:
        def key(job: Job) -> str:
            return hash_data([list(job.files.items()), job.arm.config.fixer, self.arm_keys[job.arm.name]])

        return self._stream(work, "fixes", Files, key, (self._cluster or self.judge).fixed)

    def scaffolds(self, work: Iterable[tuple[T, Job]], keys: Mapping[str, str]) -> Iterator[tuple[T, Tree]]:
        """`keys` are by task."""
        return self._stream(work, "scaffolds", Tree, lambda job: keys[job.task.id], self.judge.scaffold)

    def _stream(
        self,
        work: Iterable[tuple[T, Any]],
        folder: str,
        kind: type[Any],
        key_of: Callable[[Job], str],
        compute: Callable[[Job], Any],
    ) -> Iterator[tuple[T, Any]]:
        memo = Memo(self._store / folder, kind) if self._store else None
        started: dict[str, Future[Any]] = {}
        waiting: deque[tuple[T, str, Any]] = deque()

        def compute_and_keep(key: str, job: Job) -> Any:
            value = compute(job)
            if memo:
                memo.put(key, value)
            return value

        def oldest() -> tuple[T, Any]:
            item, key, value = waiting.popleft()
            if isinstance(value, Future):
                value = value.result()
                if memo:
                    started.pop(key, None)
            return item, value

        for item, value in work:
            key = ""
            if isinstance(job := value, Job):
                key = key_of(job)
                value = started.get(key) or (memo.get(key) if memo else None)
                if value is None:
                    value = started[key] = self._pool.submit(compute_and_keep, key, job)
                    self.computed += kind is Verdict
            waiting.append((item, key, value))
            while waiting and (len(waiting) > AHEAD or not isinstance(waiting[0][2], Future) or waiting[0][2].done()):
                yield oldest()
        while waiting:
            yield oldest()
