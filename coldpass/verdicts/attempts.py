"""From replies to the records of their judging."""

from collections.abc import Iterable, Iterator, Mapping

from msgspec.structs import replace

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
    if reply.stop == "length" and verdict.outcome != "pass":
        return "truncated"
    return verdict.outcome


def judge_draws(
    pool: JudgePool, tasks: Mapping[str, Task], arm_of: Mapping[str, Arm], draws: Iterable[Draw]
) -> Iterator[Judgement]:
    """Judge the replies in the order given. A failed first attempt also goes through its arm's fixer.

    The three steps are streams, so the cores stay busy and no run is held in memory.
    """

    def candidates() -> Iterator[tuple[tuple[Draw, Files], Job | Verdict]]:
        for draw in draws:
            files, job = job_for_reply(draw.reply, tasks[draw.task], arm_of[draw.cell])
            yield (draw, files), job

    def to_fix() -> Iterator[tuple[Judgement, Job | None]]:
        for (draw, files), verdict in pool.verdicts(candidates()):
            outcome = outcome_of(draw.reply, verdict)
            judgement = Judgement(draw.task, draw.cell, draw.reply.key, outcome, files, verdict)
            arm = arm_of[draw.cell]
            if arm.config.fixer and draw.reply.request.attempt == 1 and has_failing_code(judgement):
                yield judgement, Job(tasks[draw.task], files, arm)
            else:
                yield judgement, None

    def fixed() -> Iterator[tuple[tuple[Judgement, Files], Job | Verdict | None]]:
        for judgement, files in pool.fixes(to_fix()):
            if files and files == judgement.candidate:
                yield (judgement, files), judgement.verdict
            elif files:
                yield (judgement, files), Job(tasks[judgement.task], files, arm_of[judgement.cell])
            else:
                yield (judgement, {}), None

    for (judgement, files), verdict in pool.verdicts(fixed()):
        if verdict:
            judgement = replace(judgement, fix=Fix(files, verdict))
        yield judgement.checksummed()


def has_failing_code(judgement: Judgement) -> bool:
    if judgement.outcome in ("pass", "refused"):
        return False
    return judgement.verdict.outcome not in ("no_code", "missing_file")
