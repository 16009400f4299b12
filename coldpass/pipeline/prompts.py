"""Write the requests that a run still needs, for a model that coldpass does not call itself."""

import tempfile
from collections import Counter
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from coldpass.arms.toolchain import install
from coldpass.errors import Problem
from coldpass.models.notice import notice
from coldpass.pipeline.stages import first_round, judge_replies, repair_round
from coldpass.project.config import Config
from coldpass.project.layout import Project
from coldpass.records.runs import Draw
from coldpass.replies.adopt import AdoptingStudy
from coldpass.replies.stored import Replies
from coldpass.replies.supplied import SuppliedReplies, Wanted
from coldpass.replies.supplied_lines import Prompt, write_prompt_lines
from coldpass.replies.unanswered import is_answered
from coldpass.runs.answer_lines import MOST_FAULTS
from coldpass.runs.folder import count_lines, write_lines
from coldpass.runs.study import Study
from coldpass.verdicts.native_probe import require_failing_tests
from coldpass.verdicts.pool import JudgePool
from coldpass.verdicts.probe import try_toolchains


def write_prompts(project: Project, config: Config, out: Path) -> Counter[int]:
    """Return how many prompts were written, by attempt."""
    if config.model.edits_projects:
        raise Problem("An agent works in a project's files, so its requests cannot be answered from a file.")
    return write_prompt_lines(out, _needed_prompts(AdoptingStudy(project, config)))


def _needed_prompts(study: Study) -> Iterator[Prompt]:
    """Go through the rounds as the stages do, with the samples that have their replies so far."""
    held = Replies(study.project)
    supplied = SuppliedReplies(study, held) if study.config.model.reads_file else None
    wanted: Wanted = partial(first_round, study)
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        for attempt in range(1, study.config.most_attempts + 1):
            if supplied:
                for message in supplied.take(wanted, attempt).mismatched[:MOST_FAULTS]:
                    notice(message)
                supplied.file.name_passed_over()
            yield from _unanswered(study, held, wanted)
            if attempt == study.config.most_attempts:
                return

            path = folder / f"replies-{attempt}.jsonl"
            write_lines(path, _answered(held, wanted))
            if not count_lines(path):
                return
            _judge_round(study, attempt, folder)
            wanted = partial(repair_round, study, folder, attempt)


def _unanswered(study: Study, held: Replies, wanted: Wanted) -> Iterator[Prompt]:
    """Cells that ask the very same thing share one reply, and so one prompt."""
    seen = set()
    for task, cell, request in wanted():
        key = request.key
        if key not in seen and not is_answered(key, study.config.model, held):
            seen.add(key)
            yield Prompt(task, cell, request.sample, request.attempt, request.messages)


def _answered(held: Replies, wanted: Wanted) -> Iterator[Draw]:
    for task, cell, request in wanted():
        key = request.key
        if key in held:
            yield Draw(task, cell, held[key])


def _judge_round(study: Study, attempt: int, folder: Path) -> None:
    """A repair quotes a verdict, so the toolchains pass the checks of preflight first."""
    for arm in study.arms.values():
        install(arm, study.project.home)
    with JudgePool(study.project, study.config, study.arms) as pool:
        try_toolchains(study.project, pool, study.suite, study.tasks.values(), study.arms)
        require_failing_tests(pool, study.suite, study.tasks.values(), study.arms)
        judge_replies(study, pool, attempt, folder)
