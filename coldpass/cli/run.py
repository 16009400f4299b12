"""`run` and `prompts`."""

import os
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from coldpass.cli.as_json import AsJson, emit

if TYPE_CHECKING:
    from coldpass.project.config import Config
    from coldpass.project.layout import Project

Overrides = Annotated[
    list[str] | None, typer.Argument(metavar="[OVERRIDE]...", help="Such as n=1 model=anthropic 'card=[full,none]'.")
]


def run(overrides: Overrides = None, as_json: AsJson = False) -> None:
    """Compose conf/ into params.yaml, run the stages that are out of date, and print the table."""
    from coldpass.audit.resample import configure
    from coldpass.project.layout import Project
    from coldpass.runs.folder import read_run

    project = Project.find()
    config, params = configure(project, overrides or [])
    emit(as_json, **run_and_tell(project, config, params))
    if not read_run(project.current).cells:
        print("Next: add model=AGENT model.id=NAME. docs/agents.md lists the agents.")
    elif config.model.is_embedded:
        print("Next: coldpass plan model=anthropic")
    else:
        print("Next: coldpass publish NAME")


def prompts(
    out: Annotated[Path, typer.Option(help="JSON lines, each with task_id, cell, sample, attempt and messages.")],
    overrides: Overrides = None,
    as_json: AsJson = False,
) -> None:
    """Write each request that a run with these overrides still needs. Calls no model."""
    import shlex

    from coldpass.audit.resample import configure
    from coldpass.pipeline.prompts import write_prompts
    from coldpass.project.layout import Project

    project = Project.find()
    config, _ = configure(project, overrides or [])
    counts = write_prompts(project, config, out)
    emit(as_json, prompts=counts.total(), by_attempt=counts)
    if not counts:
        print(f"The run has all its replies, so {out} is empty.")
        print(f"Next: {shlex.join(['coldpass', 'run', *(overrides or [])])}")
        return
    print(f"Wrote {out}. First attempts: {counts[1]:,}. Repairs: {counts.total() - counts[1]:,}.")
    print("Next: add `reply` to each line, and run with model=file model.id=NAME model.path=THOSE_LINES")
    if not config.model.reads_file:
        print("Give the same model settings to `coldpass prompts` to get the repairs of those replies.")


def run_and_tell(project: "Project", config: "Config", params: str) -> dict[str, object]:
    from coldpass.measures.schema import read_summary
    from coldpass.pipeline.repro import run_pipeline
    from coldpass.report.tables.terminal import print_table
    from coldpass.report.text import dollars
    from coldpass.runs.folder import count_lines
    from coldpass.runs.log import read_log

    here = Path.cwd()
    if not run_pipeline(project, config, params):
        raise typer.Exit(1)
    print()
    print_table(project.current)
    stages = read_log(project)
    total = count_lines(*project.current.glob("replies-?.jsonl"))
    new = sum(work.calls for work in stages)
    costs = [work.spent_usd for work in stages]
    usd = None if None in costs else sum(filter(None, costs))
    spent = "an unknown amount" if usd is None else dollars(usd)
    computed = sum(work.verdicts for work in stages)
    print(f"\nReplies: {total - new} reused, {new} new. Verdicts computed: {computed}. This run spent {spent}.")
    print(f"Report: {os.path.relpath(project.current / 'report.html', here)}")
    done = {"reused": total - new, "new": new, "verdicts_computed": computed, "spent_usd": usd}
    return {"summary": read_summary(project.current), **done}
