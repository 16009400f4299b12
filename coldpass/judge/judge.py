"""Jobs to verdicts, from any number of threads."""

import threading
from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from pathlib import Path

from coldpass.arms.arm import Arm
from coldpass.arms.toolchain import Toolchain
from coldpass.errors import Problem
from coldpass.judge.bench import Bench
from coldpass.judge.job import Job
from coldpass.judge.native import judge_native
from coldpass.judge.neutral import Answer, judge_neutral, make_calls
from coldpass.judge.project import judge_project, make_scaffold
from coldpass.records import Files, Result, Tree, Verdict


class Judge:
    """Keeps a bench for each thread and arm, until `close`."""

    def __init__(self, toolchains: Mapping[str, Toolchain], hide: Sequence[Path], confined: bool) -> None:
        self._toolchains, self._hide, self._confined = toolchains, hide, confined
        self._benches: dict[tuple[int, str], Bench] = {}
        self._stack = ExitStack()

    def close(self) -> None:
        self._stack.close()

    def verdict(self, job: Job) -> Verdict:
        judge = {"neutral": judge_neutral, "native": judge_native, "project": judge_project}[job.task.kind]
        return judge(self._bench(job.arm), job)

    def scaffold(self, job: Job) -> Tree:
        made = make_scaffold(self._bench(job.arm), job)
        if isinstance(made, Result):
            raise Problem(f"The set-up of {job.task.id} fails, so no agent is started:\n{made.message}")
        return made

    def answers(self, job: Job) -> list[Answer] | Verdict:
        return make_calls(self._bench(job.arm), job)

    def fixed(self, job: Job) -> Files:
        """The files as the arm's fixer leaves them, whatever its status. It sees no test and no driver."""
        bench, paths = self._bench(job.arm), job.arm.paths(job.task)
        bench.lay_out(job.files)
        for command in job.arm.config.fixer:
            if bench.run(
                job.arm, command, {"files": paths, "file": paths[-1]}, job.arm.config.build_limits, chmod=True
            ).limit:
                return job.files
        return {path: bench.read(path) or text for path, text in job.files.items()}

    def _bench(self, arm: Arm) -> Bench:
        key = threading.get_ident(), arm.name
        if key not in self._benches:
            self._benches[key] = Bench(arm, self._toolchains[arm.name], self._hide, self._confined, self._stack)
        return self._benches[key]
