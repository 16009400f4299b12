"""The judge behind `judge_reply`: set up once for each project, suite and arm, and shared by all threads."""

import os
import threading
import weakref
from contextlib import ExitStack

from coldpass.arms.fingerprint import stamp_tree
from coldpass.arms.toolchain import ToolchainChanged
from coldpass.errors import Problem
from coldpass.project.compose import local_arms
from coldpass.project.layout import TEMPLATE, Project
from coldpass.project.load import sealed_suite
from coldpass.records.files import Files
from coldpass.records.tasks import Task
from coldpass.records.verdicts import Verdict
from coldpass.runs.answer_lines import LONGEST_ANSWER, require_takeable
from coldpass.verdicts.jobs import job_for
from coldpass.verdicts.jsonl import hastily
from coldpass.verdicts.pool import JudgePool
from coldpass.verdicts.probe import try_toolchains


class _ReplyJudge:
    """Its sandboxes end when the last call that uses it has returned, or with the process."""

    def __init__(self, project: Project, suite: str, arm: str, *, cache: bool) -> None:
        self.project = project
        self.stamp = _stamp(project, suite)
        self.suite = sealed_suite(project, suite)
        config, arms = local_arms(project, [arm], [])
        self.arm = arms[arm]
        self.tasks = {name: task for task in self.suite.tasks.values() for name in (*task.aliases, task.id)}
        self.tried_kinds: set[str] = set()
        stack = ExitStack()
        self.pool = stack.enter_context(JudgePool(project, config, arms, cache=cache))
        weakref.finalize(self, _close, stack, os.getpid())

    def is_current(self) -> bool:
        try:
            self.pool.toolchains[self.arm.name].require_unchanged()
        except ToolchainChanged:
            return False
        return self.stamp == _stamp(self.project, self.suite.name)

    def prepare(self, name: str) -> Task:
        task = self.tasks.get(name)
        if task is None:
            raise Problem(f"The suite {self.suite.name} has no task {name}.")
        try:
            require_takeable(task, self.arm)
        except ValueError as error:
            raise Problem(str(error)) from None
        if task.kind not in self.tried_kinds:
            try_toolchains(self.project, self.pool, self.suite, [task], {self.arm.name: self.arm})
            self.tried_kinds.add(task.kind)
        return task


_judges: dict[tuple[object, ...], _ReplyJudge] = {}
_setting_up = threading.Lock()
"""Hydra composes through global state."""


def judge_one(reply: str, own: Project | None, suite: str, task: str, arm: str) -> tuple[Files, Verdict]:
    """Without a project of the user's own, the bundled suites and arms serve, and nothing is stored."""
    if len(reply) > LONGEST_ANSWER:
        raise Problem(f"A reply may have {LONGEST_ANSWER:,} characters.")
    key = (os.getpid(), own, suite, arm)  # A forked process has none of its parent's threads.
    with _setting_up:
        judge = _judges.get(key)
        if judge is None or not judge.is_current():
            judge = _ReplyJudge(own or Project(TEMPLATE, TEMPLATE), suite, arm, cache=own is not None)
            _judges[key] = judge
        asked = judge.prepare(task)
    text = reply.encode(errors="replace").decode()
    files, job = job_for(text, asked, judge.arm)
    return next(judge.pool.verdicts([(files, hastily(job))]))


def _stamp(project: Project, suite: str) -> list[str]:
    return [stamp_tree(project.root / part, ()) for part in ("conf", "arms", "SEAL.json", f"corpus/{suite}")]


def _close(stack: ExitStack, owner: int) -> None:
    if os.getpid() == owner:
        stack.close()
