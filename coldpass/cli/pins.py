"""`pin` and `replay`."""

import textwrap
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from coldpass.cli.as_json import AsJson, emit
from coldpass.cli.exits import say
from coldpass.cli.published import RUN
from coldpass.cli.run import Overrides
from coldpass.errors import Problem

if TYPE_CHECKING:
    from coldpass.audit.pins import Replayed


def pin(
    task: Annotated[str, typer.Argument(help="The run's task; with --file, SUITE/TASK.")],
    overrides: Overrides = None,
    run: Annotated[str, typer.Option("--run", metavar="RUN", help=RUN)] = "current",
    cell: Annotated[str | None, typer.Option(metavar="NAME")] = None,
    sample: Annotated[int, typer.Option(min=0)] = 0,
    attempt: Annotated[int, typer.Option(min=1)] = 1,
    file: Annotated[Path | None, typer.Option(help="A file or folder written elsewhere. Needs --arm.")] = None,
    arm: Annotated[str | None, typer.Option(metavar="NAME")] = None,
    fails_with: Annotated[str | None, typer.Option(metavar="TEXT", help="Default: it must pass.")] = None,
    todo: Annotated[bool, typer.Option("--todo", help="It is expected not to hold yet, and fails nothing.")] = False,
    name: Annotated[str | None, typer.Option(help="Default: made from the task and the attempt.")] = None,
    replace: Annotated[bool, typer.Option("--replace", help="Overwrite a pin of that name.")] = False,
) -> None:
    """Keep an answer under pins/, with what must now happen to it: a pass, or an error that holds some text."""
    import msgspec

    from coldpass.audit.pins import add_pin, from_path, from_run, replay
    from coldpass.project.layout import Project
    from coldpass.runs.find import open_run

    project = Project.find()
    overrides = overrides or []
    if bool(file) != bool(arm) or (file and cell):
        raise Problem("Pin either a run's attempt, chosen with --cell, or a --file together with its --arm.")
    if file and arm:
        kept, content = from_path(project, file, task, arm, overrides)
        name = name or f"{kept.task}-{arm}"
    else:
        with open_run(run) as named:
            kept, content = from_run(named, task, cell, sample, attempt)
        name = name or f"{kept.task}-{cell or kept.arm}-{sample}{_suffix(attempt)}"
    add_pin(
        project,
        name,
        msgspec.structs.replace(kept, fails_with=fails_with, todo=todo),
        content,
        overrides,
        replace=replace,
    )
    print(f"Wrote pins/{name}/. Today:")
    _tell(next(replay(project, overrides, name)))
    print("Next: git add pins && coldpass replay")


def _suffix(attempt: int) -> str:
    return {1: "", 2: "-repair"}.get(attempt, f"-repair-{attempt - 1}")


def replay(
    overrides: Overrides = None,
    junit: Annotated[Path | None, typer.Option(metavar="FILE", help="Also write JUnit XML.")] = None,
    as_json: AsJson = False,
) -> None:
    """Check every pin with today's toolchains. Exits non-zero if one does not hold, unless it is a todo."""
    from coldpass.audit.pins import replay
    from coldpass.project.layout import Project
    from coldpass.report import junit as xml

    if junit:  # An earlier result must not stand for a replay that could not run.
        junit.parent.mkdir(parents=True, exist_ok=True)
        junit.write_bytes(b"")
    replayed = list(replay(Project.find(), overrides or []))
    cases = []
    results = {}
    for result in replayed:
        _tell(result)
        cases.append(xml.Case(result.name, result.pin.arm, result.why_broken, result.verdict.feedback, result.pin.todo))
        results[result.name] = {"holds": not result.why_broken, "why": result.why_broken, "todo": result.pin.todo}
    if junit:
        junit.write_bytes(xml.junit("coldpass pins", cases))
    emit(as_json, pins=results)

    failing = [result for result in replayed if result.fails]
    holding = [result for result in replayed if not result.why_broken]
    if failing:
        raise Problem(f"Pins that do not hold: {len(failing)} of {len(replayed)}.")
    print(f"Pins that hold: {len(holding)} of {len(replayed)}.")
    if len(holding) < len(replayed):
        print(f"Still to do: {len(replayed) - len(holding)}.")


def _tell(result: "Replayed") -> None:
    name = result.name
    if result.fails:
        error = (result.broken_reference or result.verdict).feedback
        say(f"BROKEN  {name}: {result.why_broken}", *textwrap.indent(error, " " * 8).splitlines())
    elif result.why_broken:
        say(f"todo    {name}: {result.why_broken}")
    elif result.pin.todo:
        say(f"DONE    {name}: this todo now holds. Delete `todo` in pins/{name}/pin.yaml to keep it so.")
    else:
        say(f"holds   {name}")
