"""The stages after preflight. Each reads the files of the one before it and writes its own."""

import sys
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from itertools import zip_longest

import msgspec

from coldpass.errors import Problem
from coldpass.hashing import hash_data
from coldpass.progress import tracked
from coldpass.records import Attempt, Cell, Draw, Request, Run, Sample, Task
from coldpass.report.scores import attempts_of
from coldpass.runs import inputs
from coldpass.runs.config import read_params
from coldpass.runs.deterministic import framework_bugs
from coldpass.runs.finished import mark_finished
from coldpass.runs.folder import (
    count_lines,
    read_attempts,
    read_lines,
    read_run,
    read_samples,
    write_json,
    write_lines,
)
from coldpass.runs.judgements import judge_draws
from coldpass.runs.judging import Judging
from coldpass.runs.log import Work, log
from coldpass.runs.probe import choose_probes
from coldpass.runs.project import Project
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
                yield first, study.repair_request(first)

    with Judging(project, study.config, study.arms) as judging:
        inputs.confirm(study, "repair", inputs.repair_inputs(study, judging))
        _name_other_toolchains(study, judging, replies, failures())
        _draw(study, replies, 2, lambda: ((one.judgement.task, one.judgement.cell, ask) for one, ask in failures()))
        _judge(study, judging, 2)


def report(project: Project) -> None:
    from coldpass.report.write import write_report

    study = Study(project, read_params(project))
    inputs.confirm(study, "generate", inputs.generate_inputs(study))
    _require_own_records(study)
    given, epoch = inputs.read(project, "report")
    run = msgspec.convert(given["run"], Run)
    write_report(run, lambda: read_samples(project.current), project.current)
    write_json(project.current / "run.json", run)
    mark_finished(project, hash_data(given), epoch)
    if bugs := framework_bugs(run.deterministic):
        raise Problem(f"{bugs}\nThe report is in runs/current/report.html.")


def _require_own_records(study: Study) -> None:
    """Each planned sample needs exactly one record, made for this run's own request."""
    folder = study.project.current
    for planned, sample in zip_longest(study.first_requests(), read_samples(folder)):
        if planned is None or sample is None or not _answers(study, sample, *planned):
            where = f"{planned[0].id} in {planned[1].name}" if planned else f"{sample.task} in {sample.cell}"
            raise Problem(
                f"The records of {where} in {folder} are not those that this run asked for, so it has no rate. "
                "`coldpass run` writes them again from the store."
            )


def _answers(study: Study, sample: Sample, task: Task, cell: Cell, request: Request) -> bool:
    if (sample.task, sample.cell, sample.first.reply.key) != (task.id, cell.name, request.key):
        return False
    if sample.second and sample.second.reply.key != study.repair_request(sample.first).key:
        return False
    return all(attempt.reply.intact and attempt.judgement.intact for attempt in attempts_of(sample))


def _draw(study: Study, replies: Replies, number: int, wanted: Wanted) -> None:
    from coldpass.runs.buy import buy
    from coldpass.runs.desks import make_desks

    config = study.config
    buy(
        (request for _, _, request in wanted()),
        model=config.model,
        project=study.project,
        budget_usd=config.budget_usd,
        concurrency=config.concurrency,
        run_id=study.asked,
        study=study,
        held=replies,
        stage="generate" if number == 1 else "repair",
        confined=config.sandbox != "off",
        desks=partial(make_desks, study, replies, number) if config.model.provider == "agent" else None,
    )
    draws = (Draw(task, cell, replies[request.key]) for task, cell, request in wanted())
    write_lines(study.project.current / f"replies-{number}.jsonl", draws)


def _judge(study: Study, judging: Judging, number: int) -> None:
    path = study.project.current / f"replies-{number}.jsonl"

    def draws() -> Iterator[Draw]:
        for draw in read_lines(path, Draw):
            if not draw.reply.intact:
                raise Problem(f"The reply {draw.reply.key} in {path} is damaged. Delete the file and run again.")
            yield draw

    choose_probes(study.project, judging, study.suite, study.tasks.values(), study.arms)
    judged = judge_draws(judging, study.tasks, study.arm_of, draws())
    label = "judge" if number == 1 else "judge repairs"
    write_lines(path.with_name(f"verdicts-{number}.jsonl"), tracked(label, count_lines(path), judged))
    stage = "judge" if number == 1 else "repair"
    log(study.project, Work(stage, verdicts=judging.computed))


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
