"""The stages after preflight. Each reads the files of the one before it and writes its own."""

import sys
import time
from collections import Counter
from collections.abc import Callable, Iterator

import msgspec

from coldpass.errors import Problem
from coldpass.hashing import hash_data
from coldpass.judge.job import Job
from coldpass.progress import progress
from coldpass.records import Attempt, Draw, Fix, Judgement, Outcome, Reply, Request, Run, Verdict
from coldpass.runs import inputs
from coldpass.runs.config import read_params
from coldpass.runs.folder import FINISHED, read_attempts, read_lines, read_run, read_samples, write_json, write_lines
from coldpass.runs.judging import Judging, job_for
from coldpass.runs.log import Work, log
from coldpass.runs.project import Project
from coldpass.runs.prompts import repair_messages
from coldpass.runs.published import Replies
from coldpass.runs.study import Study

Wanted = Callable[[], Iterator[tuple[str, str, Request]]]
"""Streams each request with its task and cell, in the order of the stage's output."""


def generate(project: Project) -> None:
    study = Study(project, read_params(project))
    inputs.confirm(study, "generate", inputs.generate_inputs(study))
    _draw(study, Replies(project), 1, lambda: ((task.id, cell.name, ask) for task, cell, ask in study.first_requests()))


def judge(project: Project) -> None:
    study = Study(project, read_params(project))
    with Judging(project, study.config, study.arms) as judging:
        inputs.confirm(study, "judge", inputs.judge_inputs(study, judging))
        _judge(study, judging, 1)


def repair(project: Project) -> None:
    study, replies = Study(project, read_params(project)), Replies(project)
    mode = study.config.repair

    def failures() -> Iterator[tuple[Attempt, Request]]:
        for first in read_attempts(project.current, 1) if mode != "off" else ():
            if first.judgement.outcome != "pass":
                task, arm = study.tasks[first.judgement.task], study.arm_of[first.judgement.cell]
                messages = repair_messages(first, task, arm, blind=mode == "blind")
                yield first, study.request(messages, 2, first.reply.request.sample, study.config.trial)

    with Judging(project, study.config, study.arms) as judging:
        inputs.confirm(study, "repair", inputs.repair_inputs(study, judging))
        _name_other_toolchains(study, judging, replies, failures())
        _draw(study, replies, 2, lambda: ((one.judgement.task, one.judgement.cell, ask) for one, ask in failures()))
        _judge(study, judging, 2)


def report(project: Project) -> None:
    from coldpass.report.write import write_report

    started = time.monotonic()
    given = msgspec.json.decode((project.current / "inputs/report.json").read_bytes())
    run = msgspec.convert(given["run"], Run)
    write_report(run, lambda: read_samples(project.current), project.current)
    write_json(project.current / "run.json", run)
    (project.current / FINISHED).write_text(hash_data(given) + "\n")
    log(project, Work("report", seconds=time.monotonic() - started))


def _draw(study: Study, replies: Replies, number: int, wanted: Wanted) -> None:
    from coldpass.runs.buy import buy

    config = study.config
    lacking = [request for _, _, request in wanted() if request.key not in replies]
    if config.model.provider == "local":  # It keeps the prompt of the call before.
        lacking.sort(key=lambda request: request.messages[0].content)
    buy(
        lacking,
        model=config.model,
        project=study.project,
        budget_usd=config.budget_usd,
        concurrency=config.concurrency,
        run_id=study.asked,
        stage="generate" if number == 1 else "repair",
        confined=config.sandbox != "off",
    )
    draws = (Draw(task, cell, replies[request.key]) for task, cell, request in wanted())
    write_lines(study.project.current / f"replies-{number}.jsonl", draws)


def outcome_of(reply: Reply, verdict: Verdict) -> Outcome:
    if reply.stop == "refusal":
        return "refused"
    return "truncated" if reply.stop == "length" and verdict.outcome != "pass" else verdict.outcome


def _judge(study: Study, judging: Judging, number: int) -> None:
    started, path = time.monotonic(), study.project.current / f"replies-{number}.jsonl"

    def jobs() -> Iterator[tuple[tuple[Draw, dict[str, str]], Job | Verdict]]:
        for draw in read_lines(path, Draw):
            if not draw.reply.intact:
                raise Problem(f"The reply {draw.reply.key} in {path} is damaged. Delete the file and run again.")
            files, job = job_for(draw.reply.text, study.tasks[draw.task], study.arm_of[draw.cell])
            yield (draw, files), job

    def judgements(advance: Callable[[], None]) -> Iterator[Judgement]:
        for (draw, files), verdict in judging.verdicts(jobs()):
            advance()
            yield Judgement(draw.task, draw.cell, draw.reply.key, outcome_of(draw.reply, verdict), files, verdict)

    with (
        path.open("rb") as file,
        progress("judge" if number == 1 else "judge repairs", sum(1 for _ in file)) as advance,
    ):
        judged = judgements(advance)
        write_lines(
            path.with_name(f"verdicts-{number}.jsonl"), _fixed(study, judging, judged) if number == 1 else judged
        )
    stage = "judge" if number == 1 else "repair"
    log(study.project, Work(stage, verdicts=judging.computed, seconds=time.monotonic() - started))


def _fixed(study: Study, judging: Judging, judged: Iterator[Judgement]) -> Iterator[Judgement]:
    """Each failed candidate of an arm with a fixer goes through that, and is judged again."""

    def job(one: Judgement, files: dict[str, str] | None) -> Job | None:
        return Job(study.tasks[one.task], files, study.arm_of[one.cell]) if files else None

    def fixable(one: Judgement) -> bool:
        whole = one.verdict.outcome not in ("no_code", "missing_file")
        return whole and one.outcome not in ("pass", "refused") and bool(study.arm_of[one.cell].config.fixer)

    fixes = judging.fixes((one, job(one, one.candidate if fixable(one) else None)) for one in judged)
    for (one, files), verdict in judging.verdicts(((one, files), job(one, files)) for one, files in fixes):
        yield msgspec.structs.replace(one, fix=Fix(files, verdict)) if files and verdict else one


def _name_other_toolchains(
    study: Study, judging: Judging, replies: Replies, failures: Iterator[tuple[Attempt, Request]]
) -> None:
    """Say why a rebuild of a published run is about to make calls."""
    anew = Counter(
        (folder, study.arm_of[first.judgement.cell].name)
        for first, request in failures
        if request.key not in replies and (folder := replies.published_in(first.reply.key))
    )
    for (folder, arm), count in anew.items():
        run, here = read_run(folder), judging.toolchains[arm]
        if run.repair == study.config.repair and arm in run.arms and run.arms[arm].fingerprint != here.fingerprint:
            print(
                f"The toolchain of {arm} differs from that of the published run {folder.name}"
                f" ({run.arms[arm].version} there, {here.version} here)."
                f" Repairs drawn anew, for errors that differ: {count}.",
                file=sys.stderr,
            )
