"""An arm's conformance test: what was seen to work, what to mend, and what could not be tried."""

import re
import tempfile
import textwrap
from collections.abc import Callable, Iterator, Sequence
from typing import Literal, NamedTuple

from coldpass.arms.arm import SIGNATURES, Arm
from coldpass.arms.cards import cells_of, check_source
from coldpass.arms.render import signatures
from coldpass.authoring import wrong_answers
from coldpass.authoring.advice import Advice
from coldpass.corpus.load import Suite
from coldpass.errors import Problem
from coldpass.judge.job import Job
from coldpass.project.config import Config
from coldpass.project.layout import Project
from coldpass.records.tasks import Task
from coldpass.records.verdicts import Verdict
from coldpass.verdicts.jobs import reference_job
from coldpass.verdicts.pool import JudgePool

SUITE = "conformance"
BASICS = "basics"

_TIMING = r"\b\d+\.\d+ ?(s|secs?|seconds)\b|\b\d+ ?[mµn]s\b"


class CheckLine(NamedTuple):
    state: Literal["ok", "FAILED", "unchecked", "left out"]
    what: str
    detail: str
    mend: str = ""


def conformance(project: Project, config: Config, arm: Arm, suites: Sequence[Suite]) -> Iterator[CheckLine]:
    """It passes if nothing is FAILED or unchecked. Every verdict is computed afresh."""
    suite = next((suite for suite in suites if suite.name == SUITE), None)
    if suite is None or BASICS not in suite.tasks:
        raise Problem(f"corpus/{SUITE}/ is missing. Copy it from a project that `coldpass init` has made, and seal it.")
    # Two sandboxes, so that feedback which names its folder differs.
    with (
        JudgePool(project, config, {arm.name: arm}, cache=False) as pool,
        JudgePool(project, config, {arm.name: arm}, cache=False) as again,
    ):
        yield CheckLine("ok", "toolchain", pool.toolchains[arm.name].version or "found")
        yield from _Test(project, arm, suite, pool, again).findings(suites)


class _Test:
    def __init__(self, project: Project, arm: Arm, suite: Suite, pool: JudgePool, again: JudgePool) -> None:
        self.project, self.arm, self.suite, self.pool, self.again = project, arm, suite, pool, again
        self.advice = Advice(arm)
        self.neutral = [task for task in suite.tasks.values() if task.kind == "neutral" and arm.chain[-1].config.run]
        self.passing: dict[str, Job] = {}
        self.errors: list[tuple[Job, Verdict]] = []
        """The faulty answers that the toolchain had something to say about."""

    def findings(self, suites: Sequence[Suite]) -> Iterator[CheckLine]:
        config = self.arm.config
        steps: list[tuple[object, str, Callable[[], Iterator[CheckLine]], str]] = [
            (True, "card", self._card, ""),
            (self.neutral, "signatures", self._signatures, ""),
            (self.neutral, "references", self._references, self.advice.commands),
            (self.neutral, "faulty answers", self._faults, self.advice.commands),
            (config.test, "native tasks", self._native, self.advice.keys("test", "toolchain.paths")),
            (config.defines, "defines", lambda: self._defines(suites), ""),
            (config.fixer, "fixer", self._fixer, self.advice.keys("fixer", "toolchain.paths")),
            (True, "feedback", self._feedback, ""),
        ]
        for applies, what, step, mend in steps:
            try:
                yield from step() if applies else ()
            except Problem as problem:
                yield CheckLine("FAILED", what, str(problem), mend)

    def _card(self) -> Iterator[CheckLine]:
        cells = cells_of(self.project.root, self.arm, ["full", "minimal", "none"], [])
        check_source(self.project.root, self.arm, self.project.home)
        yield CheckLine("ok", "card", f"cells: {', '.join(cell.name for cell in cells)}")

    def _signatures(self) -> Iterator[CheckLine]:
        for task in self.neutral:
            if not self.arm.cannot_take(task):
                shown = "\n".join(signatures(self.arm, task).values())
                if absent := [name for name in self.arm.wanted_names(task) if name not in shown]:
                    mend = f"{self.advice.keys('names')}, or arms/{self.arm.name}/{SIGNATURES}"
                    yield CheckLine("FAILED", "signatures", f"they do not show {absent[0]}\n{shown}", mend)
                    return
        yield CheckLine("ok", "signatures", "every type that the arm has is spelled")

    def _reference(self, task: Task) -> Job | None:
        files = self.suite.references[task.id].get(self.arm.name)
        return reference_job(task, files, self.arm) if files else None

    def _references(self) -> Iterator[CheckLine]:
        jobs = {}
        for task in sorted(self.neutral, key=lambda task: task.id != BASICS):
            if reason := self.arm.cannot_take(task):
                yield CheckLine("left out", task.id, reason)
            elif job := self._reference(task):
                jobs[task.id] = job
            else:
                folder = f"corpus/{SUITE}/{task.id}/reference"
                files = " and ".join(f"{folder}/{self.arm.name}/{path}" for path in self.arm.paths(task))
                yield CheckLine("unchecked", task.id, f"write {files}, after ../python/")
        for job, verdict in self.pool.verdicts((job, job) for job in jobs.values()):
            if verdict.outcome == "pass":
                self.passing[job.task.id] = job
                yield CheckLine("ok", job.task.id, f"{len(verdict.results)} vectors pass")
                continue
            detail = f"the reference gets `{verdict.outcome}`\n{verdict.feedback}"
            yield CheckLine("FAILED", job.task.id, detail, self.advice.on_reference(job, verdict))
            if job.task.id == BASICS and all(result.outcome != "pass" for result in verdict.results):
                yield CheckLine("unchecked", "the other tasks", f"no call of {BASICS} works yet")
                return

    def _faults(self) -> Iterator[CheckLine]:
        basics = self.suite.tasks[BASICS]
        if right := self.passing.get(BASICS):
            yield from self._try(wrong_answers.neutral_faults(right, self.advice))
        else:
            yield CheckLine("unchecked", "wrong, rejecting and crashing answers", f"{BASICS} must pass first")
        if not self.arm.cannot_take(basics):
            yield from self._try([wrong_answers.garbage(basics, self.arm, self.advice)])

    def _native(self) -> Iterator[CheckLine]:
        name, what = f"native-{self.arm.name}", "native tasks"
        right = self._reference(self.suite.tasks[name]) if name in self.suite.tasks else None
        if not right:
            folder, file = f"corpus/{SUITE}/{name}", self.arm.file_name("solution")
            files = f"task.yaml, ticket.md, reference/{self.arm.name}/{file} and tests/{file}"
            yield CheckLine("unchecked", what, f"in {folder}/ write {files}, after ../native-python/")
        elif (verdict := self.pool.judge.verdict(right)).outcome != "pass":
            detail = f"the reference of {name} gets `{verdict.outcome}`\n{verdict.feedback}"
            yield CheckLine("FAILED", what, detail, self.advice.on_reference(right, verdict))
        else:
            self.passing[name] = right
            yield CheckLine("ok", what, f"the reference of {name} passes")
            yield from self._try(wrong_answers.native_faults(right, self.advice))

    def _try(self, tried: Sequence[wrong_answers.WrongAnswer]) -> Iterator[CheckLine]:
        for fault in tried:
            verdict = self.pool.judge.verdict(fault.job)
            said = _said(verdict)
            if said and verdict.outcome in ("compile_error", "runtime_error", "wrong"):
                self.errors.append((fault.job, verdict))
            flaw = fault.flaw(verdict)
            if flaw:
                yield CheckLine("FAILED", fault.what, f"{flaw[0]}\n{said}", flaw[1])
            else:
                yield CheckLine("ok", fault.what, fault.promise)

    def _defines(self, suites: Sequence[Suite]) -> Iterator[CheckLine]:
        count, mend = 0, self.advice.keys("defines")
        for suite in suites:
            for task in suite.tasks.values():
                for path, code in suite.references[task.id].get(self.arm.name, {}).items():
                    where = f"corpus/{suite.name}/{task.id}/reference/{self.arm.name}/{path}"
                    # Only an answer of one file is found by its functions.
                    for name in self.arm.wanted_names(task) if len(self.arm.paths(task)) == 1 else ():
                        count += 1
                        if not self.arm.definition(name, code):
                            yield CheckLine("FAILED", "defines", f"it does not find {name} in {where}", mend)
                            return
                        if self.arm.definition("no_such_function", code):
                            yield CheckLine("FAILED", "defines", f"it finds any name in {where}; use {{name}}", mend)
                            return
        if count:
            yield CheckLine("ok", "defines", f"it finds all {count} functions of the references")
        elif self.neutral:
            yield CheckLine("unchecked", "defines", "there is no reference to try it on")

    def _fixer(self) -> Iterator[CheckLine]:
        right = next(iter(self.passing.values()), None)
        if not right:
            yield CheckLine("unchecked", "fixer", "a reference must pass first")
            return
        verdict = self.pool.judge.verdict(Job(right.task, self.pool.judge.fixed(right), self.arm))
        if verdict.outcome == "pass":
            yield CheckLine("ok", "fixer", "it starts, and a right answer stays right; what it mends is not tried")
        else:
            detail = f"after it, the reference of {right.task.id} gets `{verdict.outcome}`\n{verdict.feedback}"
            yield CheckLine("FAILED", "fixer", detail, self.advice.keys("fixer"))

    def _feedback(self) -> Iterator[CheckLine]:
        mend = f"{self.advice.keys('patterns.noise')} must cut it, or no repair is ever found in the store"
        for (job, first), second in self.again.verdicts((pair, pair[0]) for pair in self.errors):
            said = _said(first)
            if found := re.search(rf"(?<![\w.>]){re.escape(tempfile.gettempdir())}/\S*|{_TIMING}", said):
                yield CheckLine("FAILED", "feedback", f"it holds `{found[0]}`, a path or a timing\n{said}", mend)
                return
            if first.outcome == second.outcome and said != _said(second):
                both = "\n".join(textwrap.indent(text, mark) for text, mark in ((said, "1: "), (_said(second), "2: ")))
                yield CheckLine("FAILED", "feedback", f"it differs between two tries of {job.task.id}\n{both}", mend)
                return
        if self.errors:
            yield CheckLine("ok", "feedback", "the same twice, with no temporary path or timing")
        else:
            yield CheckLine("unchecked", "feedback", "no error has been seen yet")


def _said(verdict: Verdict) -> str:
    """The toolchain's text, without the judge's words on limits."""
    texts = [result.message for result in verdict.results if result.outcome in ("compile_error", "runtime_error")]
    texts += [result.message for result in verdict.results if result.outcome in ("wrong", "pass")]
    return "\n".join(filter(None, texts)) if verdict.results else verdict.error
