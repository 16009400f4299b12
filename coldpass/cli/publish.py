"""`publish`, `verify` and `history`."""

import os
import shlex
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from coldpass.cli.as_json import AsJson, emit
from coldpass.cli.exits import inert, say
from coldpass.cli.published import RunName
from coldpass.errors import Problem

if TYPE_CHECKING:
    from coldpass.audit.verify import Verification
    from coldpass.runs.find import FoundRun

MOST_LINES = 40
PAGES_DIFFER = 3
"""The status of `verify` when the records hold and the rest does not. Click takes 2 for a mistyped command."""


def publish(
    name: str,
    replace: Annotated[bool, typer.Option("--replace", help="Overwrite a run of that name.")] = False,
    reveal: Annotated[bool, typer.Option("--reveal-heldout", help="Publish a held-out suite's tasks.")] = False,
    note: Annotated[str, typer.Option("--note", metavar="TEXT", help="What changed. It is kept with the run.")] = "",
) -> None:
    """Write the finished run to runs/published/NAME/, for git."""
    from coldpass.audit.publish import publish
    from coldpass.project.layout import Project

    project = Project.find()
    with project.alone():
        manifest = publish(project, name, replace=replace, reveal=reveal, note=note)
    folder = os.path.relpath(project.published)
    mark = ", marked as covering only part of its suite" if manifest.partial else ""
    print(f"Published {folder}/{name}{mark}.")
    print(f"It says how many other trials of this configuration the store holds: {manifest.other_trials}.")
    print(f"Next: git add {folder} && git commit")


def verify(run: RunName, as_json: AsJson = False) -> None:
    """Check a run's records, and that its other files follow from them. Exits with 3 if only those differ."""
    from coldpass.audit.evidence import evidence_hash
    from coldpass.audit.verify import verify
    from coldpass.runs.find import open_run
    from coldpass.runs.folder import read_json
    from coldpass.runs.index import MANIFEST, Manifest

    with open_run(run) as stored:
        verification = verify(stored)
    evidence = None
    if not stored.own and not verification.faults:
        evidence = evidence_hash(stored.run, read_json(stored.folder / MANIFEST, Manifest))
    emit(
        as_json,
        run=stored.name,
        verified=verification.verified,
        faults=verification.faults,
        unchecked=verification.outdated,
        extra=verification.extra,
        figures=verification.figures,
        evidence=evidence,
    )
    if verification.faults:
        raise Problem(_listing(f"The run {stored.name} does not verify:", verification.faults))
    if not verification.verified:
        print(inert(f"coldpass: {_differences(stored, verification)}"), file=sys.stderr)
        raise typer.Exit(PAGES_DIFFER)
    say(f"The run {stored.name} verifies: its records hold, no sample is missing, and its other files follow.")
    if stored.run.partial:
        print(f"It covers only part of its suite: {len(stored.run.covered)} of {stored.run.suite_size} tasks.")
    if evidence:
        print(f"Hash of the evidence: {evidence}")


def history(out: Annotated[Path, typer.Option("--out", metavar="DIR", help="The site's folder.")]) -> None:
    """Write a static site over all published runs: rates over time, and what changed at each step."""
    from coldpass.audit.history import build_history
    from coldpass.project.layout import Project

    built = build_history(Project.find(), out)
    for name, why in built.left_out.items():
        say(f"Left out: {name}. {why}")
    say(f"Runs in the history: {len(built.runs)}. Open {out / 'index.html'}.")


def _differences(stored: "FoundRun", verification: "Verification") -> str:
    lines = [f"{path} is no part of a run. Move it out." for path in verification.extra]
    lines += [f"{path} is not what this coldpass writes." for path in verification.outdated]
    lead = f"The run {stored.name} does not verify. Its records hold, but its other files do not follow from them:"
    command = "coldpass run" if stored.own else f"coldpass upgrade --run {shlex.quote(str(stored.folder))}"
    return f"{_listing(lead, lines + verification.figures)}\nTo draw them anew from the records: {command}"


def _listing(lead: str, lines: list[str]) -> str:
    shown = lines[:MOST_LINES]
    if len(lines) > MOST_LINES:
        shown.append(f"And {len(lines) - MOST_LINES} more. --json lists all.")
    return "\n  ".join([lead, *shown])
