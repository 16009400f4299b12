"""`show`."""

import difflib
from itertools import dropwhile, takewhile
from typing import TYPE_CHECKING, Annotated

import typer

from coldpass.cli.as_json import AsJson, emit
from coldpass.cli.published import RUN
from coldpass.errors import Problem

if TYPE_CHECKING:
    from coldpass.records.runs import Sample


def show(
    task: str,
    cell: Annotated[str | None, typer.Option(metavar="NAME", help="Only this cell's attempts.")] = None,
    run: Annotated[str, typer.Option("--run", metavar="RUN", help=RUN)] = "current",
    full: Annotated[bool, typer.Option("--full", help="Also whole prompts, thinking and candidates.")] = False,
    as_json: AsJson = False,
) -> None:
    """Print a task's attempts: the ticket, each reply and its error."""
    from coldpass.report.text import one_line
    from coldpass.report.transcript import print_attempts
    from coldpass.runs.find import open_run

    with open_run(run) as source:
        cells = source.run.cells
        tasks = {facts.id for facts in source.run.tasks}
        for each in cells:
            tasks.update(each.left_out)
        _require("task", task, sorted(tasks))
        if cell is not None:
            _require("cell", cell, [each.name for each in cells])
            cells = [each for each in cells if each.name == cell]
        later = dropwhile(lambda sample: sample.task != task, source.samples())
        samples = takewhile(lambda sample: sample.task == task, later)
        chosen = [sample for sample in samples if cell in (None, sample.cell)]
    emit(as_json, samples=[_as_json(sample) for sample in chosen])
    print_attempts(source.run, () if as_json else chosen, full=full)
    for each in cells:
        if task in each.left_out:
            print(one_line(f"=== {task} was left out of {each.name}: {each.left_out[task]}"))


def _as_json(sample: "Sample") -> dict[str, object]:
    named = dict(zip(("first", "second"), sample.attempts, strict=False))
    return {"task": sample.task, "cell": sample.cell, "index": sample.index, **named, "later": sample.attempts[2:]}


def _require(kind: str, name: str, names: list[str]) -> None:
    if name not in names:
        nearest = difflib.get_close_matches(name, names, 5, cutoff=0)
        raise Problem(f"The run has no {kind} named {name}. The nearest are: {', '.join(nearest)}.")
