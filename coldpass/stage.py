"""What a project's `stages/*.py` call."""

import os
import time
from contextlib import ExitStack
from typing import Literal

from coldpass.cli.exits import collect_seldom, plainly
from coldpass.pipeline.owner import LOCK_HOLDER, end_with, find_owner
from coldpass.project.layout import Project
from coldpass.project.release import require_upgraded
from coldpass.runs.log import Work, log
from coldpass.signals import Interrupter, handling_stops

Stage = Literal["preflight", "generate", "judge", "repair", "report"]


def run(stage: Stage) -> None:
    collect_seldom()
    run_lock = ExitStack()
    # A stopped stage lets go of the run's lock at once, so that the next run waits for it and is not refused.
    with handling_stops(Interrupter(on_stop=run_lock.close)), plainly(), run_lock:
        project = Project.find()
        require_upgraded(project)
        owner = find_owner(project)
        end_with(owner)
        if os.environ.get(LOCK_HOLDER) != str(owner):
            run_lock.enter_context(project.alone())
        with project.one_stage():
            started = time.monotonic()
            _work(stage, project)
            log(project, Work(stage, seconds=time.monotonic() - started))


def _work(stage: Stage, project: Project) -> None:
    if stage == "preflight":
        from coldpass.pipeline.preflight import preflight

        preflight(project)
    elif stage == "report":
        from coldpass.pipeline.reporting import report

        report(project)
    else:
        from coldpass.pipeline import stages

        getattr(stages, stage)(project)
