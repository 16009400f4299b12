"""Reduce each sample to the few facts that the summary needs, and refuse a run that lacks any."""

import re
from collections.abc import Iterable
from typing import NamedTuple, NoReturn

import msgspec

from coldpass.errors import Problem
from coldpass.hashing import hash_bytes
from coldpass.measures.error_classes import Error, first_error, is_stacked
from coldpass.records.replies import Stop, Usage
from coldpass.records.runs import ArmFacts, Attempt, Run, Sample
from coldpass.records.verdicts import Outcome, Result


class Mark(msgspec.Struct, frozen=True):
    """An attempt without its texts."""

    outcome: Outcome
    error: Error | None
    stop: Stop
    model: str
    date: str
    usage: Usage
    cost_usd: float | None

    @property
    def passed(self) -> bool:
        return self.outcome == "pass"

    @property
    def error_class(self) -> str | None:
        return self.error.name if self.error else None


class Inputs(NamedTuple):
    """What an attempt made of the vectors that it ran."""

    rejected: int
    named: int
    crashed: int
    accepted: int
    good: int
    wrongly_rejected: int


class ScoredSample(msgspec.Struct, frozen=True):
    task: str
    cell: str
    index: int
    marks: list[Mark]
    fixed: bool
    stacked: bool
    text_hash: str
    """Of the first reply, as are the fields below."""
    compiled: bool
    share: float
    """Of its vectors, test files or checks, those that passed."""
    inputs: Inputs
    constructs: tuple[str, ...]
    checks: tuple[Result, ...]

    @property
    def first(self) -> Mark:
        return self.marks[0]

    @property
    def green(self) -> bool:
        """Some attempt passed."""
        return self.marks[-1].passed

    def passed_by(self, attempt: int) -> bool:
        return any(mark.passed for mark in self.marks[:attempt])


ScoredSamples = dict[str, dict[str, list[ScoredSample]]]
"""By cell and task, each in the run's order."""


def score_run(run: Run, samples: Iterable[Sample]) -> ScoredSamples:
    arms = {cell.name: run.arms[cell.arm] for cell in run.cells}
    scores: ScoredSamples = {
        cell.name: {t.id: [] for t in run.tasks if t.id not in cell.left_out} for cell in run.cells
    }
    for sample in samples:
        found = scores.get(sample.cell, {}).get(sample.task)
        if found is None or not len(found) <= sample.index < run.n:
            _refuse(sample.task, sample.cell, sample.index, "is there twice, or is not one of the run's")
        if sample.index > len(found):
            _refuse(sample.task, sample.cell, len(found), "is missing")
        if fault := _fault_in_rounds(run, sample):
            _refuse(sample.task, sample.cell, sample.index, fault)
        found.append(score(sample, arms[sample.cell]))
    for cell, tasks in scores.items():
        for task, found in tasks.items():
            if len(found) < run.n:
                _refuse(task, cell, len(found), "is missing")
    if not any(scores.values()) and not run.deterministic:
        raise Problem("The run has no samples, because no cell can take any of its tasks. Choose other tasks or arms.")
    return scores


def _fault_in_rounds(run: Run, sample: Sample) -> str | None:
    """A sample is repaired until it passes or its rounds are used up, and no further."""
    passed = [attempt.judgement.outcome == "pass" for attempt in sample.attempts]
    if any(passed[:-1]) or len(passed) > run.most_attempts:
        return "has a repair that was not due"
    if not passed[-1] and len(passed) < run.most_attempts:
        return f"failed and has no attempt {len(passed) + 1}"
    return None


def score(sample: Sample, arm: ArmFacts) -> ScoredSample:
    judged, pattern = sample.first.judgement, arm.error_class
    fix, codes = judged.fix, judged.candidate.values()
    # What a refusal holds, or a stopped agent left behind, is no answer.
    answered = sample.first.reply.stop in ("end", "length")
    results = judged.verdict.results if answered else []
    return ScoredSample(
        task=sample.task,
        cell=sample.cell,
        index=sample.index,
        marks=[_mark(attempt, pattern) for attempt in sample.attempts],
        fixed=fix is not None and fix.verdict.outcome == "pass" and answered,
        stacked=is_stacked(sample, pattern),
        text_hash=hash_bytes(sample.first.reply.text.encode() + msgspec.json.encode(sample.first.reply.changes)),
        compiled=answered and judged.verdict.compiled,
        share=sum(result.outcome == "pass" for result in results) / max(len(results), 1),
        inputs=_inputs(results),
        constructs=tuple(name for name, use in arm.constructs.items() if any(re.search(use, code) for code in codes)),
        checks=tuple(msgspec.structs.replace(result, message="") for result in results if result.check),
    )


def _inputs(results: list[Result]) -> Inputs:
    bad = [result for result in results if result.bad_input]
    rejected, accepted = sum(result.on_purpose for result in bad), sum(result.outcome == "wrong" for result in bad)
    named, crashed = sum(result.names_parameter for result in bad), len(bad) - rejected - accepted
    wrongly = sum(result.on_purpose for result in results) - rejected
    return Inputs(rejected, named, crashed, accepted, len(results) - len(bad), wrongly)


def _mark(attempt: Attempt, pattern: str | None) -> Mark:
    reply = attempt.reply
    error = first_error(attempt, pattern)
    return Mark(attempt.judgement.outcome, error, reply.stop, reply.model, reply.date, reply.usage, reply.cost_usd)


def _refuse(task: str, cell: str, index: int, fault: str) -> NoReturn:
    raise Problem(
        f"Sample {index} of {task} in {cell} {fault}, so the run is incomplete and has no rate. "
        "`coldpass run` completes it."
    )


class Measured(NamedTuple):
    name: str
    run: Run
    scores: ScoredSamples
