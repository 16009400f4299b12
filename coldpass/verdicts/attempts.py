"""From replies to the records of their judging."""

from collections.abc import Iterable, Iterator, Mapping

import msgspec

from coldpass.arms.arm import Arm
from coldpass.judge.job import Job
from coldpass.records.files import Files
from coldpass.records.replies import Reply
from coldpass.records.runs import Draw, Fix, Judgement
from coldpass.records.tasks import Task
from coldpass.records.verdicts import Outcome, Verdict
from coldpass.verdicts.jobs import job_for_reply
from coldpass.verdicts.pool import JudgePool


def outcome_of(reply: Reply, verdict: Verdict) -> Outcome:
    if reply.stop == "refusal":
        return "refused"
    if reply.stop == "timeout" or reply.stop == "output_limit":
        return reply.stop
    return "truncated" if reply.stop == "length" and verdict.outcome != "pass" else verdict.outcome


def judge_draws(
    pool: JudgePool, tasks: Mapping[str, Task], arm_of: Mapping[str, Arm], draws: Iterable[Draw]
) -> Iterator[Judgement]:
    """In the order given. A failed first attempt also goes through its arm's fixer, and is judged again."""

    def jobs() -> Iterator[tuple[tuple[Draw, Files], Job | Verdict]]:
        for draw in draws:
            files, job = job_for_reply(draw.reply, tasks[draw.task], arm_of[draw.cell])
            yield (draw, files), job

    def job_of(one: Judgement, files: Files | None) -> Job | None:
        return Job(tasks[one.task], files, arm_of[one.cell]) if files else None

    def to_fix() -> Iterator[tuple[Judgement, Job | None]]:
        for (draw, files), verdict in pool.verdicts(jobs()):
            one = Judgement(draw.task, draw.cell, draw.reply.key, outcome_of(draw.reply, verdict), files, verdict)
            failed = one.outcome not in ("pass", "refused") and verdict.outcome not in ("no_code", "missing_file")
            due = failed and draw.reply.request.attempt == 1 and arm_of[draw.cell].config.fixer
            yield one, job_of(one, files if due else None)

    fixed = (((one, files), job_of(one, files)) for one, files in pool.fixes(to_fix()))
    for (one, files), verdict in pool.verdicts(fixed):
        yield msgspec.structs.replace(one, fix=Fix(files, verdict) if files and verdict else None).checksummed()
