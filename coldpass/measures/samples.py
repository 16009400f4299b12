"""Reduce each sample to the few facts that the summary needs, and refuse a run that lacks any."""

import re
from collections.abc import Iterable
from typing import NamedTuple, NoReturn

import msgspec

from coldpass.errors import Problem
from coldpass.hashing import hash_bytes
from coldpass.measures.error_classes import Error, first_error, is_stacked
from coldpass.records.files import Files
from coldpass.records.replies import Stop, Usage
from coldpass.records.runs import ArmFacts, Attempt, Run, Sample
from coldpass.records.verdicts import Outcome, Result

LONGEST_FEEDBACK = 1000


class Mark(msgspec.Struct, frozen=True):
    """An attempt without its texts."""

    outcome: Outcome
    error: Error | None
    stop: Stop
    model: str
    date: str
    usage: Usage
    cost_usd: float | None
    prompt_hash: str
    """The hash of the request's last message: the ticket, or the feedback that a repair answers."""
    reply_hash: str
    """The hash of the reply's text, and of an agent's changes."""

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
    stacked: bool
    fixed: bool
    """The arm's fixer made it pass. This field and those below describe the first attempt."""
    feedback: str
    """It is cut to `LONGEST_FEEDBACK` characters."""
    compiled: bool
    share: float
    """The share of its vectors, test files or checks that passed."""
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


SamplesByTask = dict[str, list[ScoredSample]]
ScoredSamples = dict[str, SamplesByTask]
"""A run's samples by cell and task, each in the run's order."""


class Measured(NamedTuple):
    name: str
    run: Run
    scores: ScoredSamples


class RunScorer:
    """Scores a run's samples as they come, and checks that each is there exactly once."""

    def __init__(self, run: Run) -> None:
        self._run = run
        self._arms = {cell.name: run.arms[cell.arm] for cell in run.cells}
        self._scores: ScoredSamples = {}
        for cell in run.cells:
            self._scores[cell.name] = {task.id: [] for task in run.tasks if task.id not in cell.left_out}

    def add(self, sample: Sample) -> None:
        earlier = self._scores.get(sample.cell, {}).get(sample.task)
        if earlier is None or not len(earlier) <= sample.index < self._run.n:
            _refuse(sample.task, sample.cell, sample.index, "is there twice, or is not one of the run's")
        if sample.index > len(earlier):
            _refuse(sample.task, sample.cell, len(earlier), "is missing")
        if fault := _fault_in_rounds(self._run, sample):
            _refuse(sample.task, sample.cell, sample.index, fault)
        earlier.append(score(sample, self._arms[sample.cell]))

    def finish(self) -> ScoredSamples:
        for cell, tasks in self._scores.items():
            for task, samples in tasks.items():
                if len(samples) < self._run.n:
                    _refuse(task, cell, len(samples), "is missing")
        if not any(self._scores.values()) and not self._run.deterministic:
            raise Problem(
                "The run has no samples, because no cell can take any of its tasks. Choose other tasks or arms."
            )
        return self._scores


def score_run(run: Run, samples: Iterable[Sample]) -> ScoredSamples:
    scorer = RunScorer(run)
    for sample in samples:
        scorer.add(sample)
    return scorer.finish()


def _fault_in_rounds(run: Run, sample: Sample) -> str | None:
    """A sample is repaired until it passes or its rounds are used up, and no further."""
    passed = [attempt.judgement.outcome == "pass" for attempt in sample.attempts]
    if any(passed[:-1]) or len(passed) > run.most_attempts:
        return "has a repair that was not due"
    if not passed[-1] and len(passed) < run.most_attempts:
        return f"failed and has no attempt {len(passed) + 1}"
    return None


def all_samples(tasks: SamplesByTask) -> list[ScoredSample]:
    flat = []
    for samples in tasks.values():
        flat += samples
    return flat


def all_marks(samples: Iterable[ScoredSample]) -> list[Mark]:
    marks = []
    for sample in samples:
        marks += sample.marks
    return marks


def is_one_text(samples: Iterable[ScoredSample]) -> bool:
    return len({sample.first.reply_hash for sample in samples}) == 1


def score(sample: Sample, arm: ArmFacts) -> ScoredSample:
    judgement = sample.first.judgement
    # What a refusal holds, or a stopped agent left behind, is no answer.
    answered = sample.first.reply.stop in ("end", "length")
    results = judgement.verdict.results if answered else []
    passed = [result for result in results if result.outcome == "pass"]
    return ScoredSample(
        task=sample.task,
        cell=sample.cell,
        index=sample.index,
        marks=[_mark(attempt, arm.error_class) for attempt in sample.attempts],
        stacked=is_stacked(sample, arm.error_class),
        fixed=answered and judgement.fix is not None and judgement.fix.verdict.outcome == "pass",
        feedback=judgement.verdict.feedback[:LONGEST_FEEDBACK],
        compiled=answered and judgement.verdict.compiled,
        share=len(passed) / max(len(results), 1),
        inputs=_inputs(results),
        constructs=_constructs(judgement.candidate, arm),
        checks=tuple(msgspec.structs.replace(result, message="") for result in results if result.check),
    )


def _constructs(candidate: Files, arm: ArmFacts) -> tuple[str, ...]:
    used = []
    for name, pattern in arm.constructs.items():
        if any(re.search(pattern, code) for code in candidate.values()):
            used.append(name)
    return tuple(used)


def _inputs(results: list[Result]) -> Inputs:
    bad = [result for result in results if result.bad_input]
    good = [result for result in results if not result.bad_input]
    rejected = sum(1 for result in bad if result.on_purpose)
    accepted = sum(1 for result in bad if result.outcome == "wrong")
    return Inputs(
        rejected=rejected,
        named=sum(1 for result in bad if result.names_parameter),
        crashed=len(bad) - rejected - accepted,
        accepted=accepted,
        good=len(good),
        wrongly_rejected=sum(1 for result in good if result.on_purpose),
    )


def _mark(attempt: Attempt, pattern: str | None) -> Mark:
    reply = attempt.reply
    return Mark(
        outcome=attempt.judgement.outcome,
        error=first_error(attempt, pattern),
        stop=reply.stop,
        model=reply.model,
        date=reply.date,
        usage=reply.usage,
        cost_usd=reply.cost_usd,
        prompt_hash=hash_bytes(msgspec.json.encode(reply.request.messages[-1:])),
        reply_hash=hash_bytes(reply.text.encode() + msgspec.json.encode(reply.changes)),
    )


def _refuse(task: str, cell: str, index: int, fault: str) -> NoReturn:
    raise Problem(
        f"Sample {index} of {task} in {cell} {fault}, so the run is incomplete and has no rate. "
        "`coldpass run` completes it."
    )
