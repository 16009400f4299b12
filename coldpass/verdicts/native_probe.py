"""See that each native task fails a wrong answer. Tests that never run would pass every answer that compiles."""

import sys
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import islice

from coldpass.arms.arm import Arm
from coldpass.corpus.load import Suite
from coldpass.corpus.mutants import Mutant
from coldpass.corpus.text_mutants import text_mutants
from coldpass.errors import Problem
from coldpass.judge.job import Job
from coldpass.records.tasks import NativeTask, Task
from coldpass.records.verdicts import Verdict
from coldpass.verdicts.jobs import reference_job
from coldpass.verdicts.pool import JudgePool

MOST_TRIED = 24
"""For each task. Many do not compile in a typed language, and in most tasks the first that does fails."""


@dataclass
class Trial:
    """What became of the wrong answers to one task."""

    task: NativeTask
    arm: Arm
    folder: str
    untried: Iterator[tuple[Job, str, Mutant]]
    passed: list[str] = field(default_factory=list)
    """Where each wrong answer that passed differs from the reference."""
    empty_passes: bool = False
    failed_one: bool = False

    @property
    def flaw(self) -> str | None:
        if self.empty_passes:
            cause = "pass an empty answer."
        elif self.passed and not self.failed_one:
            cause = f"pass each of {len(self.passed)} wrong answers, such as the reference with\n    {self.passed[0]}"
        else:
            return None
        return f"The tests of {self.folder} {cause}\nSee that they run, and that they check what the answer does."

    @property
    def is_unproven(self) -> bool:
        """There is no reference, or no change to it compiles."""
        return not (self.failed_one or self.flaw)


def require_failing_tests(pool: JudgePool, suite: Suite, tasks: Iterable[Task], arms: Mapping[str, Arm]) -> None:
    """Raise a Problem that names each native task whose tests pass every wrong answer."""
    trials = try_wrong_answers(pool, suite, tasks, arms)
    if flaws := [trial.flaw for trial in trials if trial.flaw]:
        raise Problem("\n".join(flaws))
    if notice := unproven_notice(suite, trials):
        print(notice, file=sys.stderr)


def unproven_notice(suite: Suite, trials: Iterable[Trial]) -> str | None:
    unproven = [trial.task.id for trial in trials if trial.is_unproven]
    if not unproven:
        return None
    cause = "no wrong answer that compiles could be made from a reference, so only an empty one was tried"
    return f"{suite.name}: {cause}: {', '.join(unproven)}."


def try_wrong_answers(
    pool: JudgePool, suite: Suite, tasks: Iterable[Task], arms: Mapping[str, Arm], *, fresh: bool = False
) -> list[Trial]:
    """Try an empty answer, and then changed references until one fails. `fresh` takes no verdict from the store."""
    native = [task for task in tasks if task.kind == "native" and task.arm in arms]
    trials = [_trial(suite, task, arms[task.arm]) for task in native if not arms[task.arm].cannot_take(task)]
    empty = [(trial, Job(trial.task, dict.fromkeys(trial.task.tests, "\n"), trial.arm)) for trial in trials]
    for trial, verdict in pool.verdicts(empty, fresh=fresh):
        trial.empty_passes = verdict.outcome == "pass"
    # Each round takes one wrong answer of every task that is still open, so that all cores are used.
    while work := list(_next_round(trials)):
        for (trial, change), verdict in pool.verdicts(work, fresh=fresh):
            _note(trial, change, verdict)
    return trials


def _trial(suite: Suite, task: NativeTask, arm: Arm) -> Trial:
    files = suite.references[task.id].get(arm.name)
    changed = _changed(reference_job(task, files, arm)) if files else iter(())
    return Trial(task, arm, suite.folder_of(task), islice(changed, MOST_TRIED))


def _changed(reference: Job) -> Iterator[tuple[Job, str, Mutant]]:
    # The last file is the one that uses the others.
    for path, source in reversed(reference.files.items()):
        for mutant in text_mutants(source):
            yield Job(reference.task, reference.files | {path: mutant.source}, reference.arm), path, mutant


def _next_round(trials: Iterable[Trial]) -> Iterator[tuple[tuple[Trial, str], Job]]:
    for trial in trials:
        if trial.failed_one or trial.empty_passes:
            continue
        for job, path, mutant in islice(trial.untried, 1):
            yield (trial, f"{path}:{mutant.line}: {mutant.change}"), job


def _note(trial: Trial, change: str, verdict: Verdict) -> None:
    if verdict.outcome == "pass":
        trial.passed.append(change)
    elif verdict.compiled and verdict.outcome != "toolchain_error":
        trial.failed_one = True
