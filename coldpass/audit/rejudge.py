"""Judge a run's replies again, with this project's arms and today's toolchains."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from coldpass.errors import Problem
from coldpass.progress import tracked
from coldpass.project.compose import local_arms
from coldpass.project.layout import Project
from coldpass.project.load import sealed_suite
from coldpass.project.suites import known_suites
from coldpass.records.runs import Draw, Judgement, Sample
from coldpass.records.tasks import ProjectTask, Task
from coldpass.report.compare import arm_changes
from coldpass.runs.describe import describe_arms
from coldpass.runs.find import FoundRun
from coldpass.runs.folder import count_lines, read_samples
from coldpass.verdicts.attempts import judge_draws
from coldpass.verdicts.deterministic import judge_deterministic
from coldpass.verdicts.pool import JudgePool
from coldpass.verdicts.probe import try_toolchains


@dataclass
class Rejudged:
    differences: list[str]
    """Between the run's arms and the local ones."""
    attempts: int = 0
    flips: list[str] = field(default_factory=list)
    outdated: list[str] = field(default_factory=list)
    """Second attempts that answer an error which is no longer given."""
    samples: Counter[str] = field(default_factory=Counter)
    passed_then: Counter[str] = field(default_factory=Counter)
    passed_now: Counter[str] = field(default_factory=Counter)
    """First attempts, by cell."""
    computed: int = 0


def rejudge(project: Project, named: FoundRun, overrides: Sequence[str], *, cache: bool) -> Rejudged:
    run, suite = named.run, named.suite()
    config, arms = local_arms(project, list(run.arms), overrides)
    for member in run.suites:
        own = [suite.tasks[task.id] for task in run.covered if run.locate(task.id)[0] == member.name]
        _refuse_foreign_commands(project, member.name, own)
    arm_of, tasks = {cell.name: arms[cell.arm] for cell in run.cells}, {t.id: suite.tasks[t.id] for t in run.tasks}

    def draws() -> Iterator[Draw]:
        for sample in named.samples():
            if sample.task not in tasks or sample.cell not in arm_of:
                raise Problem(f"{_place(sample)} is none of the run's own. `coldpass verify` says more.")
            if reason := arm_of[sample.cell].cannot_take(tasks[sample.task]):
                raise Problem(f"{_place(sample)} cannot be judged here: {reason}.")
            yield from (Draw(sample.task, sample.cell, attempt.reply) for attempt in sample.attempts)

    with JudgePool(project, config, arms, cache=cache, hide=[named.folder]) as pool:
        try_toolchains(project, pool, suite, tasks.values(), arms)
        found, tried = Rejudged(arm_changes(run.arms, describe_arms(arms, pool.toolchains))), pool.computed
        total = count_lines(*named.folder.glob("replies-[12].jsonl"))
        judged = tracked("rejudge", total, judge_draws(pool, tasks, arm_of, draws()))
        for sample in read_samples(named.folder):
            _note(found, sample, [next(judged) for _ in sample.attempts], shown=run.repair == "error")
        again = judge_deterministic(pool, [suite.tasks[one.task.id] for one in run.deterministic], arms)
        for then, now in zip(run.deterministic, again, strict=True):
            if then.verdict.outcome != now.verdict.outcome:
                found.flips.append(f"{then.task.id}, deterministic: {then.verdict.outcome} → {now.verdict.outcome}")
        found.computed = pool.computed - tried
    return found


def _refuse_foreign_commands(project: Project, suite: str, tasks: Sequence[Task]) -> None:
    """A project task holds commands, and the run may be a stranger's."""

    def commands(task: ProjectTask) -> set[tuple[str, str | None]]:
        return {(task.arm, line) for line in (*task.setup, *(text for c in task.checks for text in (c.run, c.proof)))}

    if projects := [task for task in tasks if task.kind == "project"]:
        own = sealed_suite(project, suite).tasks.values() if suite in known_suites(project) else ()
        known = set().union(*(commands(task) for task in own if task.kind == "project"))
        if foreign := [task.id for task in projects if not commands(task) <= known]:
            raise Problem(
                f"The run's task {foreign[0]} has commands that this project's suite {suite} lacks, and a run's own "
                f"commands are never run. Read them; if you trust them, copy the task to corpus/{suite}/ and seal it."
            )


def _note(found: Rejudged, sample: Sample, again: list[Judgement], *, shown: bool) -> None:
    first = again[0]
    then, place = sample.first.judgement, _place(sample)
    found.attempts += len(again)
    found.samples[sample.cell] += 1
    found.passed_then[sample.cell] += then.outcome == "pass"
    found.passed_now[sample.cell] += first.outcome == "pass"
    if then.outcome != first.outcome:
        found.flips.append(f"{place}, attempt 1: {then.outcome} → {first.outcome}")
    fixes = [one.fix.verdict.outcome if one.fix else "no fix" for one in (then, first)]
    if (
        fixes[0] != fixes[1]
        and "pass" not in (then.outcome, first.outcome)
        and ("no fix" not in fixes or "pass" in fixes)
    ):
        found.flips.append(f"{place}, after the fixer: {fixes[0]} → {fixes[1]}")
    outdated = False
    for number in range(2, len(again) + 1):
        failed = sample.attempts[number - 2].judgement
        outdated = outdated or (shown and failed.verdict.feedback != again[number - 2].verdict.feedback)
        if outdated:
            found.outdated.append(f"{place}, attempt {number}")
        was = sample.attempts[number - 1].judgement.outcome
        now = again[number - 1].outcome
        if was != now:
            found.flips.append(f"{place}, attempt {number}: {was} → {now}{' (answers the old error)' * outdated}")


def _place(sample: Sample) -> str:
    return f"{sample.task} in {sample.cell}, sample {sample.index}"
