"""What a project's `stages/*.py` call."""

import time
from typing import Literal

from coldpass.cli.exits import plainly
from coldpass.runs.log import Work, log
from coldpass.runs.project import Project


def run(stage: Literal["preflight", "generate", "judge", "repair", "report"]) -> None:
    with plainly():
        project, started = Project.find(), time.monotonic()
        if stage == "preflight":
            from coldpass.runs.preflight import preflight

            preflight(project)
        else:
            from coldpass.runs import stages

            getattr(stages, stage)(project)
        log(project, Work(stage, seconds=time.monotonic() - started))
