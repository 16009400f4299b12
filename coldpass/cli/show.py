"""`show`."""

import difflib
from itertools import dropwhile, takewhile
from pathlib import Path
from typing import Annotated

import typer

from coldpass.errors import Problem


def show(
    task: str,
    cell: Annotated[str | None, typer.Option(metavar="NAME", help="Only this cell's attempts.")] = None,
    run: Annotated[str, typer.Option(metavar="NAME", help="A published run, a folder, or previous.")] = "current",
    full: Annotated[bool, typer.Option("--full", help="Also whole prompts, thinking and candidates.")] = False,
) -> None:
    """Print a task's attempts: the ticket, each reply and its error."""
    from coldpass.report.text import one_line
    from coldpass.report.transcript import print_attempts
    from coldpass.runs.folder import read_run, read_samples

    folder = _folder(run)
    facts = read_run(folder)
    _require("task", task, [one.id for one in facts.tasks])
    if cell is not None:
        _require("cell", cell, [one.name for one in facts.cells])
    later = dropwhile(lambda sample: sample.task != task, read_samples(folder))
    samples = takewhile(lambda sample: sample.task == task, later)
    print_attempts(facts, (sample for sample in samples if cell in (None, sample.cell)), full=full)
    for one in facts.cells:
        if task in one.left_out and cell in (None, one.name):
            print(one_line(f"=== {task} was left out of {one.name}: {one.left_out[task]}"))


def _folder(run: str) -> Path:
    from coldpass.runs.project import Project

    if "/" in run:
        return Path(run)
    project = Project.find()
    published = {path.parent.name: path.parent for path in sorted(project.published.glob("*/run.json"))}
    folders = {"current": project.current, "previous": project.previous} | published
    if run not in folders and not Path(run).is_dir():
        raise Problem(f"There is no run named {run}. Give a folder, or one of: {', '.join(folders)}.")
    return folders.get(run, Path(run))


def _require(kind: str, name: str, names: list[str]) -> None:
    if name not in names:
        nearest = difflib.get_close_matches(name, names, 5, cutoff=0)
        raise Problem(f"The run has no {kind} named {name}. The nearest are: {', '.join(nearest)}.")
