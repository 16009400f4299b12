"""Build a candidate with its arm's driver, run that, and read an answer to each call from its lines."""

import json
from typing import Any, Literal, NamedTuple

import msgspec

from coldpass.arms.render import calls_of, modules_of, render
from coldpass.arms.toolchain import Words
from coldpass.errors import Problem
from coldpass.judge import feedback
from coldpass.judge.arm_sandbox import ArmSandbox, death, matches
from coldpass.judge.doubt import Doubt, doubt_about
from coldpass.judge.job import Job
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
    """The call met a limit, which ends the candidate."""


def make_calls(sandbox: ArmSandbox, job: Job) -> list[Answer] | Verdict:
    """An answer for each vector, or the verdict on code that does not compile."""
    return _build(sandbox, job) or _Driver(sandbox, job).answers()


def _build(sandbox: ArmSandbox, job: Job) -> Verdict | None:
    """The verdict, if a layer of the arm refuses the code."""
    task = job.neutral
    runner = job.arm.chain[-1]
    modules = modules_of(runner, task)
    calls = calls_of(runner, task, modules)
    given = {
        "token": job.token,
        "signatures": task.signatures,
        "files": runner.paths(task),
        "functions": {function.name: function for module in modules for function in module.functions},
        "calls": [{"function": call.function.name, "args": call.args} for call in calls],
    }
    files = {"calls.json": msgspec.json.encode(given).decode()}
    task_files = {path for layer in job.arm.chain for path in layer.paths(task)}
    if clash := task_files & {*files, *runner.config.driver}:
        raise Problem(f"The task {task.id} has a file {clash.pop()}, as the driver of {runner.name} does. Rename one.")
    sandbox.lay_out(files | job.files)

    candidate = job.files
    for layer in job.arm.chain:
        # Only now, since a driver may look at the candidate, and must see it in its own language.
        for name, template in layer.config.driver.items():
            sandbox.add(
                name, render(layer, template, modules=modules, calls=calls, token=job.token, candidate=candidate)
            )
        if failed := sandbox.build(layer, layer.config.build, _words(job, layer.paths(task))):
            return failed
        if layer.base:
            paths = layer.base.paths(task)
            candidate = {path: text for path in paths if (text := sandbox.read(path)) is not None}
            if absent := [path for path in paths if path not in candidate]:
                said = f"The build wrote no {', '.join(absent)}."
                return Verdict("toolchain_error", False, said)
    return None


def _words(job: Job, paths: list[str]) -> Words:
    return {"token": job.token, "files": paths, "file": paths[-1]}


class _Driver:
    """If its process dies on one call, the rest go on in a new one."""

    def __init__(self, sandbox: ArmSandbox, job: Job) -> None:
        self.sandbox = sandbox
        self.job = job
        self.runner = job.arm.chain[-1]
        self.limits = self.runner.config.limits
        self.words = _words(job, self.runner.paths(job.neutral))
        self.mark = f"{job.token} "

    def answers(self) -> list[Answer] | Verdict:
        assert self.runner.config.run, "cannot_take() leaves such tasks out"
        total = len(self.job.neutral.vectors)
        answers: list[Answer] = []
        cpu_seconds = 0.0
        while len(answers) < total:
            if cpu_seconds >= CALLS_IN_TOTAL * self.limits.cpu_seconds:
                return _ending_with(answers, _at_limit(*feedback.over_limit("total_time", self.limits)), total)
            words = {**self.words, "start": str(len(answers))}
            ended = self.sandbox.run(self.runner, self.runner.config.run, words, self.limits, mark=self.mark)
            cpu_seconds += ended.cpu_seconds

            for line in self._lines(ended)[: total - len(answers)]:
                answer = self._from_line(line)
                if isinstance(answer, Verdict):
                    return answer
                if answer.at_limit:
                    return _ending_with(answers, answer, total)
                answers.append(answer)

            if len(answers) < total:
                answer = self._from_death(ended, first=not answers)
                if isinstance(answer, Verdict):
                    return answer
                if answer.at_limit or (self.job.hasty and answer.kind == "failure"):
                    return _ending_with(answers, answer, total)
                answers.append(answer)
        return answers

    def _lines(self, ended: Ended) -> list[str]:
        whole = ended.stdout.split("\n")[:-1]  # What follows the last line end was cut off by a limit.
        return [line.partition(self.mark)[2] for line in whole if self.mark in line]

    def _from_line(self, line: str) -> Answer | Verdict:
        kind, content = _parse(line)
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
