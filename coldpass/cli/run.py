"""`run` and `publish`."""

import os
from pathlib import Path
from typing import Annotated

import typer

Overrides = Annotated[
    list[str] | None, typer.Argument(metavar="[OVERRIDE]...", help="Such as n=1 model=anthropic 'card=[full,none]'.")
]


def run(overrides: Overrides = None) -> None:
    """Compose conf/ into params.yaml, run the stages that are out of date, and print the table."""
    from coldpass.report.terminal import print_table
    from coldpass.report.text import dollars
    from coldpass.runs.folder import read_run
    from coldpass.runs.log import read_log
    from coldpass.runs.pipeline import run_pipeline
    from coldpass.runs.project import Project

    project, here = Project.find(), Path.cwd()
    if not run_pipeline(project, overrides or []):
        raise typer.Exit(1)
    print()
    print_table(project.current)
    work, total = read_log(project), 0
    for path in project.current.glob("replies-?.jsonl"):
        with path.open("rb") as file:
            total += sum(1 for _ in file)
    new, costs = sum(one.calls for one in work), [one.spent_usd for one in work]
    spent = "an unknown amount" if None in costs else dollars(sum(filter(None, costs)))
    print(
        f"\nReplies: {total - new} reused, {new} new. Verdicts computed: {sum(one.verdicts for one in work)}.", end=" "
    )
    print(f"This run spent {spent}.")
    print(f"Report: {os.path.relpath(project.current / 'report.html', here)}")
    embedded = read_run(project.current).provider == "local"
    print(f"Next: {'coldpass plan model=anthropic' if embedded else 'coldpass publish NAME'}")


def publish(
    name: str, replace: Annotated[bool, typer.Option("--replace", help="Overwrite a run of that name.")] = False
) -> None:
    """Copy the finished run to runs/published/NAME/, for git."""
    from coldpass.runs.project import Project
    from coldpass.runs.publish import publish

    folder = os.path.relpath(publish(Project.find(), name, replace=replace))
    print(f"Published {folder}. Next: git add {os.path.dirname(folder)} && git commit")
