"""Build a candidate with its arm's driver, run that, and read an answer to each call from its lines."""

import json
from collections.abc import Callable, Iterator
from functools import partial
from itertools import count
from typing import Any, Literal, NamedTuple

import msgspec

from coldpass.arms.arm import Arm
from coldpass.arms.modules import calls_of, modules_of
from coldpass.arms.render import render
from coldpass.arms.toolchain import Words
from coldpass.errors import Problem
from coldpass.judge import feedback
from coldpass.judge.arm_sandbox import ArmSandbox, death, matches
from coldpass.judge.doubt import Doubt, doubt_about
from coldpass.judge.job import Job
from coldpass.records.files import Files
from coldpass.records.verdicts import Outcome, Verdict
from coldpass.sandbox.policy import CALLS_IN_TOTAL, Ended

NOT_TRIED = "Not tried, after the failures before it."


class Answer(NamedTuple):
    kind: Literal["value", "other", "error", "failure"]
    content: Any
    """The value, or scrubbed text."""
    outcome: Outcome = "runtime_error"
    """Of a failure."""
    raw: str = ""
    """An error as it was printed."""
    at_limit: bool = False
    """The call met a limit, or the answer does not load. That ends the candidate."""


Fails = Callable[[int, Answer], bool]
"""Whether an answer fails the vector at that position."""


class Process(NamedTuple):
    ended: Ended
    printed: list[tuple[str, Any]]
    """For each call that it finished: `value`, `error` or another key of the driver's protocol, and its content."""
    calls: int
    """How many it was to make."""


class Driver:
    """If its process dies on one call, the rest go on in a new one."""

    def __init__(self, sandbox: ArmSandbox, job: Job, fails: Fails | None = None) -> None:
        """With `fails`, the calls after the first failure are not waited for, and count as not tried."""
        self.sandbox = sandbox
        self.fails = fails
        self.job = job
        self.runner = job.arm.chain[-1]
        self.limits = self.runner.config.limits
        self.modules = modules_of(self.runner, job.neutral)
        self.calls = calls_of(self.runner, job.neutral, self.modules)
        self.words = self._words(self.runner)
        self.mark = f"{job.token} "

    def answers(self) -> list[Answer] | Verdict:
        """An answer for each vector, or the verdict on code that does not compile."""
        total = len(self.calls)
        answers: list[Answer] = []
        cpu_seconds = 0.0
        while len(answers) < total:
            if cpu_seconds >= CALLS_IN_TOTAL * self.limits.cpu_seconds:
                return _ending_with(answers, _at_limit(*feedback.over_limit("total_time", self.limits)), total)
            process = self._start(len(answers))
            if isinstance(process, Verdict):
                return process
            cpu_seconds += process.ended.cpu_seconds
            stop = len(answers) + process.calls

            for kind, content in process.printed[: process.calls]:
                answer = self._from_line(kind, content)
                if isinstance(answer, Verdict):
                    return answer
                if answer.at_limit or (self.fails and self.fails(len(answers), answer)):
                    return _ending_with(answers, answer, total)
                answers.append(answer)

            if len(answers) < stop:
                answer = self._from_death(process.ended, first=not answers)
                if isinstance(answer, Verdict):
                    return answer
                if answer.at_limit or (self.job.hasty and answer.kind == "failure"):
                    return _ending_with(answers, answer, total)
                if self.fails and self.fails(len(answers), answer):
                    return _ending_with(answers, answer, total)
                answers.append(answer)
        return answers

    def _start(self, first: int) -> Process | Verdict:
        """Make the calls from this index on."""
        if first == 0 and (failed := self._build(self.job.files | {"calls.json": self._calls_json()})):
            return failed
        ended = self._run(first)
        return Process(ended, self._printed(ended.stdout), len(self.calls) - first)

    def _printed(self, stdout: str) -> list[tuple[str, Any]]:
        whole = stdout.split("\n")[:-1]  # What follows the last line end was cut off by a limit.
        return [_parse(line.partition(self.mark)[2]) for line in whole if self.mark in line]

    def _shows_failure(self, fails: Fails, positions: Iterator[int], stdout: str) -> bool:
        """`stdout` is the next piece of the output of a driver that is still running."""
        for (kind, content), position in zip(self._printed(stdout), positions, strict=False):
            answer = self._from_line(kind, content)
            if isinstance(answer, Answer) and position < len(self.calls) and fails(position, answer):
                return True
        return False

    def _run(self, first: int) -> Ended:
        assert self.runner.config.run, "cannot_take() leaves such tasks out"
        words = {**self.words, "start": str(first)}
        enough = partial(self._shows_failure, self.fails, count(first)) if self.fails else None
        return self.sandbox.run(self.runner, self.runner.config.run, words, self.limits, mark=self.mark, enough=enough)

    def _calls_json(self) -> str:
        task = self.job.neutral
        task_files = {path for layer in self.job.arm.chain for path in layer.paths(task)}
        if clash := task_files & {"calls.json", *self.runner.config.driver}:
            cause = f"The task {task.id} has a file {clash.pop()}, as the driver of {self.runner.name} does"
            raise Problem(f"{cause}. Rename one.")
        given = {
            "token": self.job.token,
            "signatures": task.signatures,
            "files": self.runner.paths(task),
            "functions": {function.name: function for module in self.modules for function in module.functions},
            "calls": [{"function": call.function.name, "args": call.args} for call in self.calls],
        }
        return msgspec.json.encode(given).decode()

    def _build(self, files: Files) -> Verdict | None:
        """Lay these files out afresh, and build them. Give the verdict if a layer of the arm refuses the code."""
        self.sandbox.lay_out(files)
        candidate = self.job.files
        for layer in self.job.arm.chain:
            # Only now, since a driver may look at the candidate, and must see it in its own language.
            for name, text in self._driver_files(layer, candidate).items():
                self.sandbox.add(name, text)
            if failed := self.sandbox.build(layer, layer.config.build, self._words(layer)):
                return failed
            if layer.base:
                paths = layer.base.paths(self.job.task)
                candidate = {path: code for path in paths if (code := self.sandbox.read(path)) is not None}
                if absent := [path for path in paths if path not in candidate]:
                    return Verdict("toolchain_error", False, f"The build wrote no {', '.join(absent)}.")
        return None

    def _driver_files(self, layer: Arm, candidate: Files) -> Files:
        values = {"modules": self.modules, "calls": self.calls, "token": self.job.token, "candidate": candidate}
        return {name: render(layer, template, **values) for name, template in layer.config.driver.items()}

    def _words(self, layer: Arm) -> Words:
        paths = layer.paths(self.job.task)
        return {"token": self.job.token, "files": paths, "file": paths[-1]}

    def _from_line(self, kind: str, content: Any) -> Answer | Verdict:
        if kind == "value":
            return Answer("value", content)
        raw = str(content)
        text = self.sandbox.scrub(raw, self.words)
        if kind == "other":
            return Answer("other", text)
        self.sandbox.suspect(doubt_about(0, raw))
        if kind == "compile_error":
            return Verdict(self.sandbox.not_compiled(self.runner, raw), False, text, text)
        if stopped := self.sandbox.limit_met(self.runner, None, text, self.limits):
            return _at_limit(*stopped)
        if self.sandbox.toolchain_broke(raw):
            return Answer("failure", text, "toolchain_error")
        if kind == "error":
            return Answer("error", text, raw=raw)
        self.sandbox.suspect()
        return Answer("failure", text)

    def _from_death(self, ended: Ended, *, first: bool) -> Answer | Verdict:
        """What became of the call at which the process ended."""
        patterns = self.runner.config.patterns
        if stopped := self.sandbox.limit_met(self.runner, ended, ended.stderr, self.limits):
            return _at_limit(*stopped)
        text = self.sandbox.scrub(ended.stderr, self.words)
        broke = self.sandbox.toolchain_broke(ended.stderr)
        killed = doubt_about(ended.status, "") == Doubt.KILLED
        if ended.status and not broke and not killed and matches(patterns.trap, ended.stderr):
            return Answer("error", text, raw=ended.stderr)
        if ended.status and first and matches(patterns.compile_error, ended.stderr):
            return Verdict(self.sandbox.not_compiled(self.runner, ended.stderr), False, text, text)
        self.sandbox.suspect()
        outcome: Outcome = "toolchain_error" if broke else "runtime_error"
        return Answer("failure", f"{text}\n{death(ended)}".lstrip("\n"), outcome)


def _at_limit(outcome: Outcome, message: str) -> Answer:
    return Answer("failure", message, outcome, at_limit=True)


def _ending_with(answers: list[Answer], last: Answer, total: int) -> list[Answer]:
    untried = Answer("failure", NOT_TRIED, last.outcome)
    return [*answers, last, *[untried] * (total - len(answers) - 1)]


def _parse(line: str) -> tuple[str, Any]:
    """A driver's line: `{"value": ...}`, or text under `error`, `crash`, `other` or `compile_error`."""
    try:
        match json.loads(line, strict=False):
            case dict(said) if len(said) == 1:
                return said.popitem()
    except (ValueError, RecursionError):
        pass
    return "other", line
