"""The run that leaves out each section of a card in turn."""

from collections.abc import Sequence

from coldpass.arms.cards import ABLATION, read_card
from coldpass.errors import Problem
from coldpass.runs.compose import compose
from coldpass.runs.project import Project
from coldpass.runs.study import Study, arm_names


def ablation_overrides(project: Project, arm: str, overrides: Sequence[str]) -> list[str]:
    """The whole run's overrides. An ablation that cannot be made is refused here, before it replaces a finished run."""
    if arm not in arm_names(project):
        raise Problem(f"There is no arm named {arm}. conf/arm/ has: {', '.join(arm_names(project))}.")
    if read_card(project.root, arm) is None:
        raise Problem(f"{arm} has no card to ablate. Write cards/{arm}.md, with a heading for each section.")
    for override in overrides:
        if override.lstrip("+~").partition("=")[0] in ("arm", "card"):
            raise Problem(f"`coldpass ablate` chooses the arm and its cards itself. Leave out {override}.")
    whole = [*overrides, f"arm={arm}", f"card=[full,{ABLATION}]"]
    Study(project, compose(project, whole)[0])
    return whole
