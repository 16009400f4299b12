"""`gc`."""

from pathlib import Path
from typing import Annotated

import typer

from coldpass.cli.as_json import AsJson, emit


def gc(
    delete: Annotated[bool, typer.Option("--delete", help="Remove verdicts and fixers' output.")] = False,
    paid: Annotated[bool, typer.Option("--delete-paid-replies", help="Also remove unused replies, for good.")] = False,
    as_json: AsJson = False,
) -> None:
    """Show what the store can do without. Nothing is removed unless a flag says so."""
    from coldpass.audit.gc import find_garbage, remove
    from coldpass.project.layout import Project
    from coldpass.report.text import dollars

    def amount(paths: list[Path]) -> str:
        return f"{len(paths):,} ({sum(path.stat().st_size for path in paths) / 1e6:,.1f} MB)"

    project = Project.find()
    with project.alone():
        garbage = find_garbage(project)
        cost = dollars(garbage.cost_usd)
        if garbage.unpriced:
            cost += f", and {garbage.unpriced:,} an unknown amount"
        print(f"Verdicts and fixers' output, which cost only time: {amount(garbage.free)}.")
        print(f"Replies that no current, previous or published run uses: {amount(garbage.paid)}. They cost {cost}.")
        if delete or paid:
            remove(project, garbage, paid=paid)
    counts = {"free": len(garbage.free), "replies": len(garbage.paid), "cost_usd": garbage.cost_usd}
    emit(as_json, **counts, unpriced=garbage.unpriced, removed_free=delete or paid, removed_replies=paid)
    if delete or paid:
        print(f"Removed the verdicts and fixers' output, and {'those replies' if paid else 'no reply'}.")
    else:
        print("Nothing was removed. --delete removes the first kind. --delete-paid-replies removes both,")
        print("also replies that only DVC experiments use.")
