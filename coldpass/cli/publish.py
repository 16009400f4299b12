"""`publish` and `verify`."""

import os
from typing import Annotated

import typer

from coldpass.cli.as_json import AsJson, emit
from coldpass.cli.exits import say
from coldpass.cli.published import RunName
from coldpass.errors import Problem

MOST_FAULTS = 40


def publish(
    name: str,
    replace: Annotated[bool, typer.Option("--replace", help="Overwrite a run of that name.")] = False,
    reveal: Annotated[bool, typer.Option("--reveal-heldout", help="Publish a held-out suite's tasks.")] = False,
) -> None:
    """Write the finished run to runs/published/NAME/, for git."""
    from coldpass.audit.publish import publish
    from coldpass.project.layout import Project

    project = Project.find()
    with project.alone():
        manifest = publish(project, name, replace=replace, reveal=reveal)
    folder = os.path.relpath(project.published)
    print(f"Published {folder}/{name}{', marked as covering only part of its suite' * manifest.partial}.")
    print(f"It says how many other trials of this configuration the store holds: {manifest.other_trials}.")
    print(f"Next: git add {folder} && git commit")


def verify(run: RunName, as_json: AsJson = False) -> None:
    """Check a run's hashes, that no sample is missing, and that its summary follows from its records."""
    from coldpass.audit.verify import verify
    from coldpass.runs.find import open_run

    with open_run(run) as named:
        faults, rendered_otherwise = verify(named)
    emit(as_json, run=named.name, verified=not faults, faults=faults, unchecked=rendered_otherwise)
    if faults:
        more = [f"Further faults: {len(faults) - MOST_FAULTS}."] * (len(faults) > MOST_FAULTS)
        raise Problem("\n  ".join([f"The run {named.name} does not verify:", *faults[:MOST_FAULTS], *more]))
    say(f"The run {named.name} verifies: its hashes hold, no sample is missing, and its summary follows.")
    if named.run.partial:
        print(f"It covers only part of its suite: {len(named.run.covered)} of {named.run.suite_size} tasks.")
    if rendered_otherwise:
        print(
            f"This coldpass would write {', '.join(rendered_otherwise)} otherwise, so the figures there are unchecked. "
            "Take them from summary.json."
        )
