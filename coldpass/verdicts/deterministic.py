"""Project tasks without a ticket, and references. No model has a part in them, so a failure is the framework's."""

import textwrap
from collections.abc import Iterable, Mapping, Sequence

from coldpass.arms.arm import Arm
from coldpass.corpus.load import Suite
from coldpass.judge.job import Job
from coldpass.progress import tracked
from coldpass.records.runs import Deterministic
from coldpass.records.tasks import Task
from coldpass.records.verdicts import Verdict
from coldpass.runs.describe import task_facts
from coldpass.verdicts.jobs import reference_job
from coldpass.verdicts.pool import JudgePool


def judge_deterministic(pool: JudgePool, tasks: Sequence[Task], arms: Mapping[str, Arm]) -> list[Deterministic]:
    verdicts = pool.verdicts((task, Job(task, {}, arms[task.arm])) for task in tasks if task.kind == "project")
    judged = tracked("deterministic tasks", len(tasks), verdicts)
    return [Deterministic(task_facts(task), task.arm, verdict) for task, verdict in judged]


def broken_references(
    pool: JudgePool, suite: Suite, tasks: Iterable[Task], arms: Mapping[str, Arm]
) -> dict[str, Verdict]:
    """Return, by task, the verdict of each reference of a project task in these arms that does not pass."""
    work = []
    for task in tasks:
        if task.kind == "project" and task.arm in arms and task.arm in suite.references[task.id]:
            work.append((task.id, reference_job(task, suite.references[task.id][task.arm], arms[task.arm])))
    return {task: verdict for task, verdict in pool.verdicts(work) if verdict.outcome != "pass"}


def framework_bugs(judged: Sequence[Deterministic]) -> str:
    """Empty when all pass."""
    lines = []
    for check in judged:
        if check.verdict.outcome != "pass":
            feedback = textwrap.indent(check.verdict.feedback, "    ")
            lines.append(f"{check.task.id} ({check.arm}):\n{feedback}")
    if not lines:
        return ""
    return "\n".join([f"Framework bug: {len(lines)} of {len(judged)} deterministic tasks fail.", *lines])
