"""`rejudge`, `reproduce` and `compare`."""

from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from coldpass.cli.as_json import AsJson, emit
from coldpass.cli.exits import say
from coldpass.cli.run import Overrides, run_and_tell
from coldpass.errors import Problem

if TYPE_CHECKING:
    from coldpass.measures.compare.record import Comparison


class Gate(StrEnum):
    regression = "regression"


RUN = "A published name, a folder, current, previous or a DVC experiment."
RunName = Annotated[str, typer.Argument(metavar="RUN", help=RUN)]
FailOn = Annotated[
    Gate | None, typer.Option("--fail-on", help="Exit 1 if an answer broke, or pass@1 is worse on these tasks.")
]
Markdown = Annotated[
    Path | None, typer.Option("--markdown", metavar="FILE", help="Write the result as a pull request's comment.")
]


def rejudge(
    run: RunName,
    overrides: Overrides = None,
    check: Annotated[bool, typer.Option("--check", help="Exit non-zero if a verdict flips.")] = False,
    no_cache: Annotated[bool, typer.Option("--no-cache", help="Neither read nor write stored verdicts.")] = False,
    fail_on: FailOn = None,
    markdown: Markdown = None,
    as_json: AsJson = False,
) -> None:
    """Judge a run's replies again with today's toolchains, with no call, and list the verdicts that flip."""
    from coldpass.audit.evidence import record_faults
    from coldpass.audit.rejudge import rejudge
    from coldpass.project.layout import Project
    from coldpass.runs.find import open_run

    with open_run(run) as stored:
        rejudged, comparison = rejudge(Project.find(), stored, overrides or [], cache=not no_cache)
        faults = record_faults(stored)
    emit(as_json, run=stored.name, verified=not faults, **vars(rejudged), **_result(comparison))
    _section("What differs here:", rejudged.differences)
    _section("Flipped:", rejudged.flips)
    for task, error in rejudged.reference_errors.items():
        _section(f"The reference of {task} now fails:", [] if stored.run.heldout else error.splitlines())
    _section("Second attempts that answer the old error, which has since changed:", rejudged.outdated)
    counts = []
    for cell, total in rejudged.samples.items():
        counts.append(f"{cell}: {rejudged.passed_then[cell]} → {rejudged.passed_now[cell]} of {total}")
    _section("First attempts that pass, then and now:", counts)
    flips = len(rejudged.flips)
    print(f"Attempts: {rejudged.attempts}. Flips: {flips}. Calls: 0. Verdicts computed: {rejudged.computed}.")
    if faults:
        raise Problem(f"The run {stored.name} does not verify: {faults[0]} `coldpass verify` says more.")
    _say_headline(comparison)
    if markdown:
        _write_comment(markdown, comparison, rejudged.differences, heldout=stored.run.heldout)
    if (check and flips) or (fail_on and comparison.regression):
        raise typer.Exit(1)


def reproduce(
    run: RunName,
    overrides: Overrides = None,
    trust: Annotated[bool, typer.Option("--trust", help="Take the run's endpoint, key variable or command.")] = False,
    as_json: AsJson = False,
) -> None:
    """Repeat a run's configuration with new replies, and compare."""
    from coldpass.audit.resample import reproduction
    from coldpass.measures.compare.align import aligned
    from coldpass.measures.compare.moved import moved
    from coldpass.project.layout import Project
    from coldpass.report.compare import changes
    from coldpass.report.movements import movements
    from coldpass.runs.describe import describe
    from coldpass.runs.find import open_run
    from coldpass.runs.study import Study
    from coldpass.verdicts.pool import JudgePool

    project = Project.find()
    with open_run(run) as stored:
        old = stored.measured()
        config, params = reproduction(project, stored, overrides or [], trust=trust)
    study = Study(project, config)
    with JudgePool(project, config, study.arms) as pool:
        differences = changes(old.run, describe(study, pool.toolchains))
    _section(f"What differs from {old.name}:", differences)
    result = run_and_tell(project, config, params)
    with open_run("current") as stored:
        old, new = aligned(old, stored.measured())
    comparison = moved(old, new)
    emit(as_json, **result, differences=differences, **_result(comparison))
    say("", f"From {old.name} to this run, with 95% intervals:", *movements(comparison))
    _say_headline(comparison)


def compare(
    first: RunName, second: RunName, fail_on: FailOn = None, markdown: Markdown = None, as_json: AsJson = False
) -> None:
    """List what differs between two runs, and say whether the second is better on the tasks that both asked alike."""
    from coldpass.measures.compare.align import aligned
    from coldpass.measures.compare.moved import moved
    from coldpass.report.compare import changes
    from coldpass.report.movements import movements
    from coldpass.runs.find import open_run

    with open_run(first) as first_run, open_run(second) as second_run:
        old, new = aligned(first_run.measured(), second_run.measured())
    differences = changes(old.run, new.run)
    comparison = moved(old, new)
    emit(as_json, differences=differences, **_result(comparison))
    _section(f"What differs, from {old.name} to {new.name}:", differences or ["nothing"])
    say("What moved, with 95% intervals:", *movements(comparison))
    _say_headline(comparison)
    if markdown:
        _write_comment(markdown, comparison, differences, heldout=old.run.heldout or new.run.heldout)
    if fail_on and comparison.regression:
        raise typer.Exit(1)


def _result(comparison: "Comparison") -> dict[str, object]:
    """Give the keys that `--json` has for a comparison."""
    from coldpass.report.movements import headline

    return {"headline": headline(comparison), "regression": comparison.regression, "moved": comparison}


def _say_headline(comparison: "Comparison") -> None:
    from coldpass.report.movements import advice, headline

    say("", headline(comparison))
    if way_forward := advice(comparison):
        say(way_forward)


def _write_comment(path: Path, comparison: "Comparison", differences: list[str], *, heldout: bool) -> None:
    from coldpass.report.comment import pull_request_comment

    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(pull_request_comment(comparison, differences, heldout=heldout), encoding="utf-8")


def _section(title: str, lines: list[str]) -> None:
    if lines:
        say(title, *(f"  {line}" for line in lines), "")
