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
    verdicts = pool.verdicts((task, Job(task, {}, arms[task.arm])) for task in tasks)
    judged = tracked("deterministic tasks", len(tasks), verdicts)
    return [Deterministic(task_facts(task), task.arm, verdict) for task, verdict in judged]


def framework_bugs(judged: Sequence[Deterministic]) -> str:
    """Empty when all pass."""
    failed = [one for one in judged if one.verdict.outcome != "pass"]
    lines = [f"{one.task.id} ({one.arm}):\n{textwrap.indent(one.verdict.feedback, '    ')}" for one in failed]
    lead = f"Framework bug: {len(failed)} of {len(judged)} deterministic tasks fail."
    return "\n".join([lead, *lines]) if failed else ""
