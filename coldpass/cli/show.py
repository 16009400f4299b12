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

    with open_run(run) as named:
        facts = named.run
        left_out = {name for one in facts.cells for name in one.left_out} - {one.id for one in facts.tasks}
        _require("task", task, [*(one.id for one in facts.tasks), *left_out])
        if cell is not None:
            _require("cell", cell, [one.name for one in facts.cells])
        later = dropwhile(lambda sample: sample.task != task, named.samples())
        samples = takewhile(lambda sample: sample.task == task, later)
        chosen = [sample for sample in samples if cell in (None, sample.cell)]
    emit(as_json, samples=[_as_json(sample) for sample in chosen])
    print_attempts(facts, () if as_json else chosen, full=full)
    for one in facts.cells:
        if task in one.left_out and cell in (None, one.name):
            print(one_line(f"=== {task} was left out of {one.name}: {one.left_out[task]}"))


def _as_json(sample: "Sample") -> dict[str, object]:
    named = dict(zip(("first", "second"), sample.attempts, strict=False))
    return {"task": sample.task, "cell": sample.cell, "index": sample.index, **named, "later": sample.attempts[2:]}


def _require(kind: str, name: str, names: list[str]) -> None:
    if name not in names:
        nearest = difflib.get_close_matches(name, names, 5, cutoff=0)
        raise Problem(f"The run has no {kind} named {name}. The nearest are: {', '.join(nearest)}.")
