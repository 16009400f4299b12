"""Jobs to verdicts, from any number of threads."""

import threading
from collections.abc import Callable, Mapping, Sequence
from contextlib import ExitStack
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from coldpass.arms.arm import Arm
from coldpass.arms.toolchain import Toolchain, Words
from coldpass.errors import Problem
from coldpass.judge.arm_sandbox import ArmSandbox
from coldpass.judge.doubt import Confirmed, Doubt, Try, confirm
from coldpass.judge.driver import Answer
from coldpass.judge.job import Job
from coldpass.judge.native import judge_native
from coldpass.judge.neutral import judge_neutral, make_calls
from coldpass.judge.project import judge_project, make_scaffold
from coldpass.records.files import Files, Tree
from coldpass.records.verdicts import Result, Verdict

_JUDGES = {"neutral": judge_neutral, "native": judge_native, "project": judge_project}


class Judge:
    """Keeps a bench for each thread and arm, until `close`.

    A probe is a right answer for the same arm. It shows whether a failure is the candidate's or the machine's.
    """

    def __init__(self, toolchains: Mapping[str, Toolchain], hide: Sequence[Path], confined: bool) -> None:
        self.toolchains = toolchains
        self._hide = hide
        self._confined = confined
        self._sandboxes: dict[tuple[int, str], ArmSandbox] = {}
        self._stack = ExitStack()

    def cancel(self) -> None:
        for sandbox in list(self._sandboxes.values()):
            sandbox.box.cancel()

    def close(self) -> None:
        self._stack.close()

    def verdict(self, job: Job) -> Verdict:
        return self.find_verdict(job, None).value

    def fixed(self, job: Job) -> Files:
        return self.find_fix(job, None).value

    def find_verdict(self, job: Job, probe: Job | None) -> Confirmed[Verdict]:
        return confirm(partial(self._try_verdict, job), _without_times, self._prober(probe))

    def find_fix(self, job: Job, probe: Job | None) -> Confirmed[Files]:
        """The files as the arm's fixer leaves them, whatever its status. It sees no test and no driver."""
        return confirm(partial(self._try_fix, job), dict, self._prober(probe))

    def scaffold(self, job: Job) -> Tree:
        made = make_scaffold(self._sandbox(job.arm), job)
        if isinstance(made, Result):
            raise Problem(f"The set-up of {job.task.id} fails, so no agent is started:\n{made.message}")
        return made

    def answers(self, job: Job) -> list[Answer] | Verdict:
        return make_calls(self._sandbox(job.arm), job)

    def _try_verdict(self, job: Job) -> Try[Verdict]:
        sandbox = self._sandbox(job.arm)
        verdict = _JUDGES[job.task.kind](sandbox, job)
        if verdict.outcome != "pass":
            sandbox.require_room(job.arm.config.limits)
        outcomes = {verdict.outcome, *(result.outcome for result in verdict.results)}
        if outcomes & {"compile_error", "toolchain_error"}:
            sandbox.suspect()
        return Try(verdict, sandbox.doubt)

    def _try_fix(self, job: Job) -> Try[Files]:
        sandbox = self._sandbox(job.arm)
        paths = job.arm.paths(job.task)
        words: Words = {"files": paths, "file": paths[-1]}
        sandbox.lay_out(job.files)
        for command in job.arm.config.fixer:
            ended = sandbox.run(job.arm, command, words, job.arm.config.build_limits, chmod=True)
            if ended.limit:
                return Try(job.files, sandbox.doubt)
            if ended.status:
                sandbox.suspect()
        files = {path: sandbox.read(path) or text for path, text in job.files.items()}
        return Try(files, sandbox.doubt)

    def _prober(self, probe: Job | None) -> Callable[[], None] | None:
        return partial(self._require_pass, probe) if probe else None

    def _require_pass(self, probe: Job) -> None:
        verdict = self._try_verdict(probe).value
        if verdict.outcome != "pass":
            raise Problem(
                f"The toolchain of {probe.arm.name} has stopped working: the reference of {probe.task.id} now gets "
                f"`{verdict.outcome}`.\n{verdict.feedback}\n"
                "That is no verdict on any answer, so the run has no rate. The same command resumes it."
            )

    def _sandbox(self, arm: Arm) -> ArmSandbox:
        """This thread's bench for the arm, with no doubt left from its last use."""
        key = threading.get_ident(), arm.name
        if key not in self._sandboxes:
            self._sandboxes[key] = ArmSandbox(arm, self.toolchains[arm.name], self._hide, self._confined, self._stack)
        self._sandboxes[key].doubt = Doubt.NONE
        return self._sandboxes[key]


def _without_times(verdict: Verdict) -> Verdict:
    return replace(verdict, results=[replace(result, seconds=None) for result in verdict.results])
