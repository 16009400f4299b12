"""What a project's `stages/*.py` call."""

from typing import Literal

from coldpass.cli.exits import plainly
from coldpass.runs.project import Project


def run(stage: Literal["preflight", "generate", "judge", "repair", "report"]) -> None:
    with plainly():
        if stage == "preflight":
            from coldpass.runs.preflight import preflight

            preflight(Project.find())
        else:
            from coldpass.runs import stages

            getattr(stages, stage)(Project.find())
