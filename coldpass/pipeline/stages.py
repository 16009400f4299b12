"""The stages after preflight. Each reads the files of the one before it and writes its own."""

import sys
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial

from coldpass.errors import Problem
from coldpass.pipeline import inputs
from coldpass.progress import tracked
from coldpass.project.config import read_params
from coldpass.project.layout import Project
from coldpass.records.replies import Request
from coldpass.records.runs import Attempt, Draw
from coldpass.replies.adopt import AdoptingStudy
from coldpass.replies.stored import Replies
from coldpass.runs.folder import (
    count_lines,
    read_attempts,
    read_lines,
    read_run,
    write_lines,
)
from coldpass.runs.log import Work, log
from coldpass.runs.study import Study
from coldpass.verdicts.attempts import judge_draws
from coldpass.verdicts.pool import JudgePool
from coldpass.verdicts.probe import choose_probes

Wanted = Callable[[], Iterator[tuple[str, str, Request]]]
"""Streams each request with its task and cell, in the order of the stage's output."""


def generate(project: Project) -> None:
    study = AdoptingStudy(project, read_params(project))
    inputs.confirm(study, "generate", inputs.generate_inputs(study))
    _draw(study, Replies(project), 1, lambda: ((task.id, cell.name, ask) for task, cell, ask in study.first_requests()))


def judge(project: Project) -> None:
    study = AdoptingStudy(project, read_params(project))
    with JudgePool(project, study.config, study.arms) as pool:
        inputs.confirm(study, "judge", inputs.judge_inputs(study, pool))
        _judge(study, pool, 1)


def repair(project: Project) -> None:
    study, replies = AdoptingStudy(project, read_params(project)), Replies(project)
    mode = study.config.repair

    def failures() -> Iterator[tuple[Attempt, Request]]:
        for first in read_attempts(project.current, 1) if mode != "off" else ():
            if first.judgement.outcome != "pass":
                yield first, study.repair_request(first)

    with JudgePool(project, study.config, study.arms) as pool:
        inputs.confirm(study, "repair", inputs.repair_inputs(study, pool))
        _name_other_toolchains(study, pool, replies, failures())
        _draw(study, replies, 2, lambda: ((one.judgement.task, one.judgement.cell, ask) for one, ask in failures()))
        _judge(study, pool, 2)


def _draw(study: Study, replies: Replies, number: int, wanted: Wanted) -> None:
    from coldpass.pipeline.scaffolds import agent_setups
    from coldpass.replies.buy import buy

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
        setups=partial(agent_setups, study, replies, number) if config.model.provider == "agent" else None,
    )
    draws = (Draw(task, cell, replies[request.key]) for task, cell, request in wanted())
    write_lines(study.project.current / f"replies-{number}.jsonl", draws)


def _judge(study: Study, pool: JudgePool, number: int) -> None:
    path = study.project.current / f"replies-{number}.jsonl"

    def draws() -> Iterator[Draw]:
        for draw in read_lines(path, Draw):
            if not draw.reply.intact:
                raise Problem(f"The reply {draw.reply.key} in {path} is damaged. Delete the file and run again.")
            yield draw

    choose_probes(study.project, pool, study.suite, study.tasks.values(), study.arms)
    judged = judge_draws(pool, study.tasks, study.arm_of, draws())
    label = "judge" if number == 1 else "judge repairs"
    write_lines(path.with_name(f"verdicts-{number}.jsonl"), tracked(label, count_lines(path), judged))
    stage = "judge" if number == 1 else "repair"
    log(study.project, Work(stage, verdicts=pool.computed))


def _name_other_toolchains(
    study: Study, pool: JudgePool, replies: Replies, failures: Iterator[tuple[Attempt, Request]]
) -> None:
    """Say why a rebuild of a published run is about to make calls."""
    anew = Counter(
        (folder, study.arm_of[first.judgement.cell].name)
        for first, request in failures
        if request.key not in replies and (folder := replies.published_in(first.reply.key))
    )
    for (folder, arm), count in anew.items():
        run, here = read_run(folder), pool.toolchains[arm]
        if run.repair == study.config.repair and arm in run.arms and run.arms[arm].fingerprint != here.fingerprint:
            print(
                f"The toolchain of {arm} differs from that of the published run {folder.name}"
                f" ({run.arms[arm].version} there, {here.version} here)."
                f" Repairs drawn anew, for errors that differ: {count}.",
                file=sys.stderr,
            )
