"""`rejudge`, `reproduce` and `compare`."""

from typing import Annotated

import typer

from coldpass.cli.as_json import AsJson, emit
from coldpass.cli.exits import say
from coldpass.cli.run import Overrides, run_and_tell
from coldpass.errors import Problem

RUN = "A published name, a folder, current, previous or a DVC experiment."
RunName = Annotated[str, typer.Argument(metavar="RUN", help=RUN)]


def rejudge(
    run: RunName,
    overrides: Overrides = None,
    check: Annotated[bool, typer.Option("--check", help="Exit non-zero if a verdict flips.")] = False,
    no_cache: Annotated[bool, typer.Option("--no-cache", help="Neither read nor write stored verdicts.")] = False,
    as_json: AsJson = False,
) -> None:
    """Judge a run's replies again with today's toolchains, with no call, and list the verdicts that flip."""
    from coldpass.audit.rejudge import rejudge
    from coldpass.audit.verify import verify
    from coldpass.project.layout import Project
    from coldpass.runs.find import open_run

    with open_run(run) as named:
        found = rejudge(Project.find(), named, overrides or [], cache=not no_cache)
        faults = verify(named).faults
    emit(as_json, run=named.name, verified=not faults, **vars(found))
    _section("What differs here:", found.differences)
    _section("Flipped:", found.flips)
    _section("Second attempts that answer the old error, which has since changed:", found.outdated)
    then, now = found.passed_then, found.passed_now
    counts = [f"{cell}: {then[cell]} → {now[cell]} of {total}" for cell, total in found.samples.items()]
    _section("First attempts that pass, then and now:", counts)
    print(f"Attempts: {found.attempts}. Flips: {len(found.flips)}. Calls: 0. Verdicts computed: {found.computed}.")
    if faults:
        raise Problem(f"The run {named.name} does not verify: {faults[0]} `coldpass verify` says more.")
    if check and found.flips:
        raise typer.Exit(1)


def reproduce(
    run: RunName,
    overrides: Overrides = None,
    trust: Annotated[bool, typer.Option("--trust", help="Take the run's endpoint, key variable or command.")] = False,
    as_json: AsJson = False,
) -> None:
    """Repeat a run's configuration with new replies, and compare."""
    from coldpass.audit.resample import reproduction
    from coldpass.measures.align import aligned
    from coldpass.project.layout import Project
    from coldpass.report.compare import changes, moved, movements
    from coldpass.runs.describe import describe
    from coldpass.runs.find import open_run
    from coldpass.runs.study import Study
    from coldpass.verdicts.pool import JudgePool

    project = Project.find()
    with open_run(run) as named:
        old = named.measured()
        config, params = reproduction(project, named, overrides or [], trust=trust)
    study = Study(project, config)
    with JudgePool(project, config, study.arms) as pool:
        differences = changes(old.run, describe(study, pool.toolchains))
    _section(f"What differs from {old.name}:", differences)
    result = run_and_tell(project, config, params)
    with open_run("current") as named:
        old, new = aligned(old, named.measured())
    emit(as_json, **result, differences=differences, moved=moved(old, new))
    say("", f"From {old.name} to this run, with 95% intervals:", *movements(old, new))


def compare(first: RunName, second: RunName, as_json: AsJson = False) -> None:
    """List what differs between two runs, then what moved on the tasks that both asked alike."""
    from coldpass.measures.align import aligned
    from coldpass.report.compare import changes, moved, movements
    from coldpass.runs.find import open_run

    with open_run(first) as one, open_run(second) as other:
        old, new = aligned(one.measured(), other.measured())
    emit(as_json, differences=changes(old.run, new.run), moved=moved(old, new))
    _section(f"What differs, from {old.name} to {new.name}:", changes(old.run, new.run) or ["nothing"])
    say("What moved, with 95% intervals:", *movements(old, new))


def _section(title: str, lines: list[str]) -> None:
    if lines:
        say(title, *(f"  {line}" for line in lines), "")
