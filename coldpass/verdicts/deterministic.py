"""Project tasks without a ticket. No model has a part in them, so a failure is the framework's."""

import textwrap
from collections.abc import Mapping, Sequence

from coldpass.arms.arm import Arm
from coldpass.judge.job import Job
from coldpass.progress import tracked
from coldpass.records.runs import Deterministic
from coldpass.records.tasks import Task
from coldpass.runs.describe import task_facts
from coldpass.verdicts.pool import JudgePool


def judge_deterministic(pool: JudgePool, tasks: Sequence[Task], arms: Mapping[str, Arm]) -> list[Deterministic]:
    verdicts = pool.verdicts((task, Job(task, {}, arms[task.arm])) for task in tasks if task.kind == "project")
    judged = tracked("deterministic tasks", len(tasks), verdicts)
    return [Deterministic(task_facts(task), task.arm, verdict) for task, verdict in judged]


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
