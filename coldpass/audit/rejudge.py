"""Judge a run's replies again, with this project's arms and today's toolchains."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from msgspec.structs import replace

from coldpass.arms.arm import Arm
from coldpass.errors import Problem
from coldpass.measures.compare.moved import moved
from coldpass.measures.compare.record import Comparison
from coldpass.measures.samples import Measured, RunScorer
from coldpass.progress import tracked
from coldpass.project.compose import local_arms
from coldpass.project.layout import Project
from coldpass.project.load import sealed_suite
from coldpass.project.suites import known_suites
from coldpass.records.runs import ArmFacts, Attempt, Draw, Judgement, Run, Sample
from coldpass.records.tasks import ProjectTask, Task
from coldpass.records.verdicts import Verdict
from coldpass.report.compare import arm_changes
from coldpass.runs.describe import describe_arms
from coldpass.runs.find import FoundRun
from coldpass.runs.folder import count_lines, read_samples
from coldpass.verdicts.attempts import judge_draws
from coldpass.verdicts.deterministic import broken_references, judge_deterministic
from coldpass.verdicts.pool import JudgePool
from coldpass.verdicts.probe import try_toolchains


@dataclass
class Rejudged:
    """Every attempt whose outcome is not what it was, as lines of text, and the passes then and now."""

    differences: list[str]
    """What differs between the run's arms and the local ones."""
    attempts: int = 0
    flips: list[str] = field(default_factory=list)
    outdated: list[str] = field(default_factory=list)
    """Repairs that answer an error which is no longer given."""
    samples: Counter[str] = field(default_factory=Counter)
    passed_then: Counter[str] = field(default_factory=Counter)
    passed_now: Counter[str] = field(default_factory=Counter)
    """These three count first attempts, by cell."""
    computed: int = 0
    reference_errors: dict[str, str] = field(default_factory=dict)
    """The feedback on each project task's reference that the changed framework breaks."""


def rejudge(
    project: Project, stored: FoundRun, overrides: Sequence[str], *, cache: bool
) -> tuple[Rejudged, Comparison]:
    """Also compare the first attempts then and now, as `compare` would. A new error would get a new repair."""
    run = stored.run
    suite = stored.suite()
    config, arms = local_arms(project, list(run.arms), overrides)
    for member in run.suites:
        own = [suite.tasks[task.id] for task in run.covered if run.locate(task.id)[0] == member.name]
        _refuse_foreign_commands(project, member.name, own)
    arm_of = {cell.name: arms[cell.arm] for cell in run.cells}
    tasks = {task.id: suite.tasks[task.id] for task in run.tasks}

    with JudgePool(project, config, arms, cache=cache, hide=[stored.folder]) as pool:
        local_facts = describe_arms(arms, pool.toolchains)
        # A reference that fails with the very toolchain of the run is a fault of this machine, and no regression.
        changed = {name: arms[name] for name in arms if local_facts[name].fingerprint != run.arms[name].fingerprint}
        broken = broken_references(pool, suite, tasks.values(), changed)
        try_toolchains(project, pool, suite, [task for task in tasks.values() if task.id not in broken], arms)
        computed_before = pool.computed
        rejudged = Rejudged(arm_changes(run.arms, local_facts))
        old_run = _for_first_attempts(run, run.arms)
        new_run = _for_first_attempts(run, local_facts)
        old_scorer = RunScorer(old_run)
        new_scorer = RunScorer(new_run)

        total = count_lines(*stored.folder.glob("replies-[12].jsonl"))
        judged = tracked("rejudge", total, judge_draws(pool, tasks, arm_of, _draws(stored, tasks, arm_of)))
        for sample in read_samples(stored.folder):
            again = [next(judged) for _ in sample.attempts]
            _note_first_attempt(rejudged, sample, again[0])
            _note_repairs(rejudged, sample, again, saw_error=run.repair == "error")
            old_scorer.add(replace(sample, attempts=[sample.first]))
            new_scorer.add(replace(sample, attempts=[Attempt(sample.first.reply, again[0])]))

        checks = judge_deterministic(pool, [suite.tasks[checked.task.id] for checked in run.deterministic], arms)
        new_run = replace(new_run, deterministic=checks)
        rejudged.computed = pool.computed - computed_before

    old = Measured(stored.name, old_run, old_scorer.finish())
    new = Measured(stored.name, new_run, new_scorer.finish())
    failed_checks = {task: verdict.failed_check for task, verdict in broken.items()}
    comparison = replace(moved(old, new), broken_references=failed_checks)
    verdict_of = {checked.task.id: checked.verdict for checked in checks}
    for task, (was, now) in comparison.deterministic.items():
        rejudged.flips.append(f"{task}, deterministic: {was} → {now}{_naming_check(verdict_of[task])}")
    for task, verdict in broken.items():
        rejudged.flips.append(f"{task}, reference: pass → {verdict.outcome}{_naming_check(verdict)}")
        rejudged.reference_errors[task] = verdict.feedback
    return rejudged, comparison


def _for_first_attempts(run: Run, arms: Mapping[str, ArmFacts]) -> Run:
    """Describe the run without its repairs, and without patterns: a stranger's could take for ever to match."""
    plain_arms = {name: replace(arm, error_class=None, constructs={}) for name, arm in arms.items()}
    # No reply is drawn anew, so it does not matter why the tasks were chosen.
    return replace(run, arms=plain_arms, repair="off", failed_in=None)


def _draws(stored: FoundRun, tasks: Mapping[str, Task], arm_of: Mapping[str, Arm]) -> Iterator[Draw]:
    for sample in stored.samples():
        if sample.task not in tasks or sample.cell not in arm_of:
            raise Problem(f"{_place(sample)} is none of the run's own. `coldpass verify` says more.")
        if reason := arm_of[sample.cell].cannot_take(tasks[sample.task]):
            raise Problem(f"{_place(sample)} cannot be judged here: {reason}.")
        for attempt in sample.attempts:
            yield Draw(sample.task, sample.cell, attempt.reply)


def _refuse_foreign_commands(project: Project, suite: str, tasks: Sequence[Task]) -> None:
    """Refuse commands that this project lacks: a project task holds some, and the run may be a stranger's."""
    project_tasks = [task for task in tasks if task.kind == "project"]
    if not project_tasks:
        return
    known: set[tuple[str, str | None]] = set()
    if suite in known_suites(project):
        for own in sealed_suite(project, suite).tasks.values():
            if own.kind == "project":
                known |= _commands(own)
    for task in project_tasks:
        if not _commands(task) <= known:
            raise Problem(
                f"The run's task {task.id} has commands that this project's suite {suite} lacks, and a run's own "
                f"commands are never run. Read them; if you trust them, copy the task to corpus/{suite}/ and seal it."
            )


def _commands(task: ProjectTask) -> set[tuple[str, str | None]]:
    lines: list[str | None] = list(task.setup)
    for check in task.checks:
        lines += [check.run, check.proof]
    return {(task.arm, line) for line in lines}


def _note_first_attempt(rejudged: Rejudged, sample: Sample, now: Judgement) -> None:
    then = sample.first.judgement
    rejudged.attempts += 1
    rejudged.samples[sample.cell] += 1
    rejudged.passed_then[sample.cell] += 1 if then.outcome == "pass" else 0
    rejudged.passed_now[sample.cell] += 1 if now.outcome == "pass" else 0
    if then.outcome != now.outcome:
        rejudged.flips.append(
            f"{_place(sample)}, attempt 1: {then.outcome} → {now.outcome}{_naming_check(now.verdict)}"
        )
    if "pass" in (then.outcome, now.outcome):
        return
    fix_then = _fix_outcome(then)
    fix_now = _fix_outcome(now)
    # A fix that fails is as good as none.
    is_flip = "no fix" not in (fix_then, fix_now) or "pass" in (fix_then, fix_now)
    if fix_then != fix_now and is_flip:
        rejudged.flips.append(f"{_place(sample)}, after the fixer: {fix_then} → {fix_now}")


def _fix_outcome(judgement: Judgement) -> str:
    return judgement.fix.verdict.outcome if judgement.fix else "no fix"


def _note_repairs(rejudged: Rejudged, sample: Sample, again: list[Judgement], *, saw_error: bool) -> None:
    stored = [attempt.judgement for attempt in sample.attempts]
    outdated = False
    for position in range(1, len(again)):
        rejudged.attempts += 1
        place = f"{_place(sample)}, attempt {position + 1}"
        if saw_error and stored[position - 1].verdict.feedback != again[position - 1].verdict.feedback:
            outdated = True
        if outdated:
            rejudged.outdated.append(place)
        was = stored[position].outcome
        now = again[position].outcome
        if was != now:
            note = " (answers the old error)" if outdated else ""
            rejudged.flips.append(f"{place}: {was} → {now}{_naming_check(again[position].verdict)}{note}")


def _naming_check(verdict: Verdict) -> str:
    return f" (check {verdict.failed_check})" if verdict.failed_check else ""


def _place(sample: Sample) -> str:
    return f"{sample.task} in {sample.cell}, sample {sample.index}"
