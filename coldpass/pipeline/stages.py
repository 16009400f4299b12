"""The stages after preflight. Each reads the files of the one before it and writes its own."""

import heapq
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from coldpass.errors import Problem
from coldpass.pipeline import inputs
from coldpass.progress import tracked
from coldpass.project.config import read_params
from coldpass.project.layout import Project
from coldpass.records.replies import Request
from coldpass.records.runs import Attempt, Draw
from coldpass.replies.adopt import AdoptingStudy
from coldpass.replies.stored import Replies
from coldpass.replies.supplied import SuppliedReplies, Wanted
from coldpass.runs.folder import (
    count_lines,
    read_attempts,
    read_lines,
    read_run,
    sample_place,
    write_lines,
)
from coldpass.runs.log import Work, log
from coldpass.runs.study import Study
from coldpass.verdicts.attempts import judge_draws
from coldpass.verdicts.pool import JudgePool
from coldpass.verdicts.probe import choose_probes


def generate(project: Project) -> None:
    study = AdoptingStudy(project, read_params(project))
    inputs.confirm(study, "generate", inputs.generate_inputs(study))
    _get_replies(study, Replies(project), 1, partial(first_round, study), project.current)


def judge(project: Project) -> None:
    study = Study(project, read_params(project))
    with JudgePool(project, study.config, study.arms) as pool:
        inputs.confirm(study, "judge", inputs.judge_inputs(study, pool))
        judge_replies(study, pool, 1, project.current)
    log(project, Work("judge", verdicts=pool.computed))


def repair(project: Project) -> None:
    """Each round has files of its own, which are merged once the last has been judged."""
    study = AdoptingStudy(project, read_params(project))
    replies = Replies(project)
    with JudgePool(project, study.config, study.arms) as pool, tempfile.TemporaryDirectory() as scratch:
        inputs.confirm(study, "repair", inputs.repair_inputs(study, pool))
        rounds = range(2, study.config.most_attempts + 1)
        earlier = project.current
        for attempt in rounds:
            wanted = partial(repair_round, study, earlier, attempt - 1)
            if attempt == 2:
                _name_other_toolchains(study, pool, replies, _failures(earlier, 1))
            earlier = Path(scratch)
            _get_replies(study, replies, attempt, wanted, earlier)
            judge_replies(study, pool, attempt, earlier)
        _merge_rounds(Path(scratch), rounds, project.current)
    log(project, Work("repair", verdicts=pool.computed))


def _failures(folder: Path, attempt: int) -> Iterator[Attempt]:
    return (failed for failed in read_attempts(folder, attempt) if failed.judgement.outcome != "pass")


def first_round(study: Study) -> Iterator[tuple[str, str, Request]]:
    for task, cell, request in study.first_requests():
        yield task.id, cell.name, request


def repair_round(study: Study, folder: Path, attempt: int) -> Iterator[tuple[str, str, Request]]:
    for failed in _failures(folder, attempt):
        yield failed.judgement.task, failed.judgement.cell, study.repair_request(failed)


def _merge_rounds(scratch: Path, rounds: range, folder: Path) -> None:
    def merged() -> Iterator[Attempt]:
        return heapq.merge(*(read_attempts(scratch, number) for number in rounds), key=sample_place)

    draws = (Draw(attempt.judgement.task, attempt.judgement.cell, attempt.reply) for attempt in merged())
    write_lines(folder / "replies-2.jsonl", draws)
    write_lines(folder / "verdicts-2.jsonl", (attempt.judgement for attempt in merged()))


def _get_replies(study: Study, replies: Replies, attempt: int, wanted: Wanted, folder: Path) -> None:
    stage = "generate" if attempt == 1 else "repair"
    if study.config.model.reads_file:
        _take_from_file(study, replies, attempt, wanted, stage)
    else:
        _call_model(study, replies, attempt, wanted, stage)
    draws = (Draw(task, cell, replies[request.key]) for task, cell, request in wanted())
    write_lines(folder / f"replies-{attempt}.jsonl", draws)


def _take_from_file(study: Study, replies: Replies, attempt: int, wanted: Wanted, stage: str) -> None:
    supplied = SuppliedReplies(study, replies)
    supplied.file.forget_passed_over()  # Preflight has named those that need no verdict.
    intake = supplied.take(wanted, attempt)
    supplied.file.name_passed_over()
    log(study.project, Work(stage, calls=intake.stored))
    supplied.require_whole(intake, attempt)


def _call_model(study: Study, replies: Replies, attempt: int, wanted: Wanted, stage: str) -> None:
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
        stage=stage,
        confined=config.sandbox != "off",
        setups=partial(agent_setups, study, replies, attempt) if config.model.edits_projects else None,
    )


def judge_replies(study: Study, pool: JudgePool, attempt: int, folder: Path) -> None:
    path = folder / f"replies-{attempt}.jsonl"

    def draws() -> Iterator[Draw]:
        for draw in read_lines(path, Draw):
            if not draw.reply.intact:
                raise Problem(f"The reply {draw.reply.key} in {path} is damaged. Delete the file and run again.")
            yield draw

    choose_probes(study.project, pool, study.suite, study.tasks.values(), study.arms)
    judged = judge_draws(pool, study.tasks, study.arm_of, draws())
    label = "judge" if attempt == 1 else "judge repairs"
    write_lines(folder / f"verdicts-{attempt}.jsonl", tracked(label, count_lines(path), judged))


def _name_other_toolchains(study: Study, pool: JudgePool, replies: Replies, failures: Iterator[Attempt]) -> None:
    """Say why a rebuild of a published run is about to make calls."""
    anew: Counter[tuple[Path, str]] = Counter()
    for failed in failures:
        folder = replies.published_in(failed.reply.key)
        if folder and study.repair_request(failed).key not in replies:
            anew[folder, study.arm_of[failed.judgement.cell].name] += 1
    for (folder, arm), count in anew.items():
        run = read_run(folder)
        here = pool.toolchains[arm]
        if run.repair == study.config.repair and arm in run.arms and run.arms[arm].fingerprint != here.fingerprint:
            there = run.arms[arm].version
            versions = "" if there == here.version else f" ({there} there, {here.version} here)"
            print(
                f"The toolchain of {arm} differs from that of the published run {folder.name}{versions}."
                f" Repairs drawn anew, for errors that differ: {count}.",
                file=sys.stderr,
            )
