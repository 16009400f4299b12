"""`ablate`."""

from coldpass.cli.as_json import AsJson
from coldpass.cli.run import Overrides, run


def ablate(arm: str, overrides: Overrides = None, as_json: AsJson = False) -> None:
    """Run ARM's card with each section left out in turn, and rank the sections by what they add."""
    from coldpass.pipeline.repro import ablation_overrides
    from coldpass.project.layout import Project

    run(ablation_overrides(Project.find(), arm, overrides or []), as_json)
