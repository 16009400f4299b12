"""`coldpass judge --keep`: a folder for each line of the answers."""

import json
import re
from contextlib import ExitStack
from pathlib import Path

from coldpass.arms.arm import Arm
from coldpass.errors import Problem
from coldpass.judge.job import Job
from coldpass.judge.keep import KeepingSandbox
from coldpass.progress import tracked
from coldpass.project.layout import Project
from coldpass.runs.answer_lines import answer_of
from coldpass.verdicts.jobs import job_for_answer
from coldpass.verdicts.jsonl import Answers
from coldpass.verdicts.pool import JudgePool


def require_empty(folder: Path) -> None:
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise Problem(f"--keep {folder} must be a new or an empty folder.")


def keep_work_folders(project: Project, pool: JudgePool, arm: Arm, answers: Answers, folder: Path) -> int:
    """Give the number of candidates kept. A reply with no code has none."""
    answers.lines.seek(0)
    lines = enumerate(zip(answers.lines, answers.about, strict=True), 1)
    kept = 0
    with ExitStack() as stack:
        hidden = (*project.hidden, folder.resolve())
        folder.mkdir(parents=True, exist_ok=True)
        sandbox = KeepingSandbox(arm, pool.toolchains[arm.name], hidden, pool.confined, stack)
        for number, (line, (task, _)) in tracked("keep", len(answers.about), lines):
            form, text = answer_of(json.loads(line))
            job = job_for_answer(text, form, task, arm)[1]
            if isinstance(job, Job):
                name = re.sub(r"[^\w.-]", "-", task.id)
                sandbox.keep(job, folder / f"{number}-{name}")
                kept += 1
    return kept
