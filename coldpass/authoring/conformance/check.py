"""An arm's conformance test: what was seen to work, what to fix, and what could not be tried."""

import re
import tempfile
import textwrap
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from coldpass.arms.arm import SIGNATURES, Arm
from coldpass.arms.cards import cells_of, check_source
from coldpass.arms.derived.echo import emptiest
from coldpass.arms.derived.program import ProgramWriter, main_file
from coldpass.arms.modules import calls_of, modules_of
from coldpass.arms.render import signatures
from coldpass.authoring.conformance import generated, wrong_answers
from coldpass.authoring.conformance.advice import Advice
from coldpass.corpus.load import Suite
from coldpass.errors import Problem
from coldpass.judge.feedback import cap, show
from coldpass.judge.job import Job
from coldpass.project.config import Config
from coldpass.project.layout import TEMPLATE, Project
from coldpass.project.suites import CONFORMANCE
from coldpass.records.tasks import NeutralTask, Task
from coldpass.records.verdicts import Verdict
from coldpass.verdicts.jobs import reference_job
from coldpass.verdicts.pool import JudgePool

BASICS = "basics"

_BUNDLED = TEMPLATE / "corpus" / CONFORMANCE
_TIMING = r"\b\d+\.\d+ ?(s|secs?|seconds)\b|\b\d+ ?[mµn]s\b"


class CheckLine(NamedTuple):
    state: Literal["ok", "FAILED", "unchecked", "left out"]
    what: str
    detail: str
    advice: str = ""


class _ReferenceFunction(NamedTuple):
    where: str
    code: str
    name: str


def conformance(project: Project, config: Config, arm: Arm, suites: Sequence[Suite]) -> Iterator[CheckLine]:
    """It passes if nothing is FAILED or unchecked. Every verdict is computed afresh."""
    suite = next(suite for suite in suites if suite.name == CONFORMANCE)
    # Two sandboxes, so that feedback which names its folder differs.
    with (
        JudgePool(project, config, {arm.name: arm}, cache=False) as pool,
        JudgePool(project, config, {arm.name: arm}, cache=False) as again,
    ):
        yield CheckLine("ok", "toolchain", pool.toolchains[arm.name].version or "found")
        yield from _Test(project, arm, suite, pool, again).findings(suites)


def _step(what: str, lines: Iterator[CheckLine], advice: str = "") -> Iterator[CheckLine]:
    """A step that cannot go on fails, and the next one still runs."""
    try:
        yield from lines
    except Problem as problem:
        yield CheckLine("FAILED", what, str(problem), advice)


class _Test:
    def __init__(self, project: Project, arm: Arm, suite: Suite, pool: JudgePool, again: JudgePool) -> None:
        self.project = project
        self.arm = arm
        self.suite = suite
        self.pool = pool
        self.again = again
        self.advice = Advice(arm, project.root)
        neutral = [task for task in suite.tasks.values() if task.kind == "neutral" and arm.chain[-1].config.run]
        self.neutral = [arm.within_integers(task) for task in neutral]
        self.passing: dict[str, Job] = {}
        self.errors: list[tuple[Job, Verdict]] = []
        """The faulty answers that the toolchain had something to say about."""

    def findings(self, suites: Sequence[Suite]) -> Iterator[CheckLine]:
        config = self.arm.config
        yield from _step("card", self._card())
        if self.neutral:
            yield from _step("signatures", self._signatures())
            if config.syntax:
                lines = list(_step("generated programs", self._generated(), self.advice.commands))
                yield from lines
                if lines[0].state != "ok":
                    yield CheckLine("unchecked", "the rest", "no call works yet")
                    return
            yield from _step("references", self._references(), self.advice.commands)
            yield from _step("faulty answers", self._faults(), self.advice.commands)
        if config.test:
            yield from _step("native tasks", self._native(), self.advice.keys("test", "toolchain.paths"))
        if config.defines and not config.syntax:
            yield from _step("defines", self._defines(suites))
        if config.fixer:
            yield from _step("fixer", self._fixer(), self.advice.keys("fixer", "toolchain.paths"))
        yield from _step("feedback", self._feedback())

    def _card(self) -> Iterator[CheckLine]:
        cells = cells_of(self.project.root, self.arm, ["full", "minimal", "none"], [])
        check_source(self.project.root, self.arm, self.project.home)
        yield CheckLine("ok", "card", f"cells: {', '.join(cell.name for cell in cells)}")

    def _signatures(self) -> Iterator[CheckLine]:
        for task in self.neutral:
            if not self.arm.cannot_take(task):
                shown = "\n".join(signatures(self.arm, task).values())
                if absent := [name for name in self.arm.wanted_names(task) if name not in shown]:
                    advice = f"{self.advice.keys('names')}, or arms/{self.arm.name}/{SIGNATURES}"
                    yield CheckLine("FAILED", "signatures", f"they do not show {absent[0]}\n{shown}", advice)
                    return
        yield CheckLine("ok", "signatures", "every type that the arm has is spelled")

    def _generated(self) -> Iterator[CheckLine]:
        """Each group builds on the one before, so a fault is told once."""
        arm = self.arm
        groups = (
            [generated.first_call(arm, self.advice)],
            generated.round_trips(arm, self.advice),
            generated.nested_round_trips(arm, self.advice),
        )
        for number, group in enumerate(groups):
            lines = list(self._try(list(group), show_program=True))
            yield from lines
            if any(line.state == "FAILED" for line in lines):
                if number == 0:
                    return
                break
        yield from self._try(list(generated.modules_and_exports(arm, self.advice)), show_program=True)
        yield from self._try(list(generated.faulty_answers(arm, self.advice)), show_program=True)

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
                for vector in self._whole(task).vectors:
                    if vector not in task.vectors:
                        call = f"{vector.call}({cap(show(vector.args, cut=False)[1:-1], 60)})"
                        yield CheckLine("left out", f"a vector of {task.id}", f"{call} needs larger integers")
            elif task.id == BASICS or not self.arm.config.syntax:
                folder = f"corpus/{CONFORMANCE}/{task.id}/reference"
                files = " and ".join(f"{folder}/{self.arm.name}/{path}" for path in self.arm.paths(task))
                original = f"{_BUNDLED}/{task.id}/reference/python/"
                yield CheckLine("unchecked", task.id, f"write {files}, after {original}, and run `coldpass seal`")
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

    def _whole(self, task: NeutralTask) -> NeutralTask:
        whole = self.suite.tasks[task.id]
        assert whole.kind == "neutral"
        return whole

    def _faults(self) -> Iterator[CheckLine]:
        basics = next(task for task in self.neutral if task.id == BASICS)
        if right := self.passing.get(BASICS):
            yield from self._try(wrong_answers.neutral_faults(right, self.advice))
        else:
            yield CheckLine("unchecked", "wrong, rejecting and crashing answers", f"{BASICS} must pass first")
        if not self.arm.cannot_take(basics):
            yield from self._try([wrong_answers.garbage(basics, self.arm, self.advice)])

    def _native(self) -> Iterator[CheckLine]:
        name = f"native-{self.arm.name}"
        what = "native tasks"
        right = self._reference(self.suite.tasks[name]) if name in self.suite.tasks else None
        if not right:
            folder = f"corpus/{CONFORMANCE}/{name}"
            file = self.arm.file_name("solution")
            files = f"task.yaml, ticket.md, reference/{self.arm.name}/{file} and tests/{file}"
            yield CheckLine("unchecked", what, f"in {folder}/ write {files}, after {_BUNDLED}/native-python/")
        elif (verdict := self.pool.judge.verdict(right)).outcome != "pass":
            detail = f"the reference of {name} gets `{verdict.outcome}`\n{verdict.feedback}"
            yield CheckLine("FAILED", what, detail, self.advice.on_reference(right, verdict))
        else:
            self.passing[name] = right
            yield CheckLine("ok", what, f"the reference of {name} passes")
            yield from self._try(wrong_answers.native_faults(right, self.advice))

    def _try(self, probes: Sequence[wrong_answers.Probe], *, show_program: bool = False) -> Iterator[CheckLine]:
        work = [(probe, self.arm.cannot_take(probe.job.task) or probe.job) for probe in probes]
        for probe, verdict in self.pool.verdicts(work):
            if isinstance(verdict, str):
                yield CheckLine("left out", probe.what, verdict)
                continue
            said = _said(verdict)
            if said and verdict.outcome in ("compile_error", "runtime_error", "wrong"):
                self.errors.append((probe.job, verdict))
            flaw = probe.flaw(verdict)
            if not flaw:
                yield CheckLine("ok", probe.what, probe.promise)
                continue
            if show_program:
                said = f"{verdict.feedback or said}\n{_programs(probe.job, verdict)}"
            yield CheckLine("FAILED", probe.what, f"{flaw[0]}\n{said}", flaw[1])

    def _defines(self, suites: Sequence[Suite]) -> Iterator[CheckLine]:
        advice = self.advice.keys("defines")
        count = 0
        for where, code, name in self._reference_functions(suites):
            count += 1
            if not self.arm.definition(name, code):
                yield CheckLine("FAILED", "defines", f"it does not find {name} in {where}", advice)
                return
            if self.arm.definition("no_such_function", code):
                yield CheckLine("FAILED", "defines", f"it finds any name in {where}; use {{name}}", advice)
                return
        if count:
            yield CheckLine("ok", "defines", f"it finds all {count} functions of the references")
        elif self.neutral:
            yield CheckLine("unchecked", "defines", "there is no reference to try it on")

    def _reference_functions(self, suites: Sequence[Suite]) -> Iterator[_ReferenceFunction]:
        """Only an answer of one file is found by its functions."""
        for suite in suites:
            for task in suite.tasks.values():
                reference = suite.references[task.id].get(self.arm.name)
                if not reference or len(self.arm.paths(task)) > 1:
                    continue
                for path, code in reference.items():
                    where = f"corpus/{suite.name}/{task.id}/reference/{self.arm.name}/{path}"
                    for name in self.arm.wanted_names(task):
                        yield _ReferenceFunction(where, code, name)

    def _fixer(self) -> Iterator[CheckLine]:
        right = next(iter(self.passing.values()), None)
        if not right:
            yield CheckLine("unchecked", "fixer", "a reference must pass first")
            return
        verdict = self.pool.judge.verdict(Job(right.task, self.pool.judge.fixed(right), self.arm))
        if verdict.outcome == "pass":
            yield CheckLine("ok", "fixer", "it starts, and a right answer stays right; what it fixes is not tried")
        else:
            detail = f"after it, the reference of {right.task.id} gets `{verdict.outcome}`\n{verdict.feedback}"
            yield CheckLine("FAILED", "fixer", detail, self.advice.keys("fixer"))

    def _feedback(self) -> Iterator[CheckLine]:
        advice = f"{self.advice.keys('patterns.noise')} must cut it, or no repair is ever found in the store"
        varying = rf"(?<![\w.>]){re.escape(tempfile.gettempdir())}/\S*|{_TIMING}"
        work = [(verdict, job) for job, verdict in self.errors]
        for (job, _), (first, second) in zip(self.errors, self.again.verdicts(work), strict=True):
            said = _said(first)
            if match := re.search(varying, said):
                yield CheckLine("FAILED", "feedback", f"it holds `{match[0]}`, a path or a timing\n{said}", advice)
                return
            if first.outcome == second.outcome and said != _said(second):
                both = f"{textwrap.indent(said, '1: ')}\n{textwrap.indent(_said(second), '2: ')}"
                yield CheckLine("FAILED", "feedback", f"it differs between two tries of {job.task.id}\n{both}", advice)
                return
        if self.errors:
            yield CheckLine("ok", "feedback", "the same twice, with no temporary path or timing")
        else:
            yield CheckLine("unchecked", "feedback", "no error has been seen yet")


def _said(verdict: Verdict) -> str:
    """The toolchain's text, without the judge's words on limits."""
    if not verdict.results:
        return verdict.error
    texts = [result.message for result in verdict.results if result.outcome in ("compile_error", "runtime_error")]
    texts += [result.message for result in verdict.results if result.outcome in ("wrong", "pass")]
    return "\n".join(filter(None, texts))


def _programs(job: Job, verdict: Verdict) -> str:
    """The generated answer, and the test program for its first call that fails."""
    modules = modules_of(job.arm, job.neutral)
    failing = [index for index, result in enumerate(verdict.results) if result.outcome != "pass"]
    index = failing[0] if failing else 0
    call = calls_of(job.arm, job.neutral, modules)[index]
    vector = job.neutral.vectors[index]
    writer = ProgramWriter(job.arm, modules, "TOKEN_")
    expected = emptiest(call.function.returns) if vector.rejects else vector.expect
    test = writer.test(call, writer.speller.literal(expected, call.function.returns))
    files = job.files | {main_file(job.arm): writer.program([test], job.files)}
    return "\n".join(f"{path}:\n{textwrap.indent(code.rstrip(), '  ')}" for path, code in files.items())
