"""The `coldpass` command. Each command imports what it needs when it runs, so that `--help` stays quick."""

import io
import sys
from typing import Annotated

import typer

from coldpass import __version__
from coldpass.cli import ablate, check, gc, imports, judge, pins, plan, project, publish, published, run, show, tasks
from coldpass.cli.exits import collect_seldom, plainly
from coldpass.signals import Interrupter, handling_stops

app = typer.Typer(add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False, rich_markup_mode=None)


@app.callback(invoke_without_command=True)
def coldpass(version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False) -> None:
    """Measure how well models write a language."""
    if version:
        print(f"coldpass {__version__}")
        raise typer.Exit


app.command()(project.init)
app.command()(project.upgrade)
app.command()(project.setup)
app.command()(project.doctor)
app.command()(run.run)
app.command()(plan.plan)
app.command()(run.prompts)
app.command()(show.show)
app.command()(ablate.ablate)
app.command()(publish.publish)
app.command()(publish.verify)
app.command()(publish.history)
app.command()(published.rejudge)
app.command()(published.reproduce)
app.command()(published.compare)
app.command()(pins.pin)
app.command()(pins.replay)
app.command()(gc.gc)
app.command()(tasks.seal)
app.command()(check.check)
app.command()(tasks.new)
app.command()(tasks.draft)
app.command()(tasks.tasks)
app.command("import")(imports.import_suite)
app.command()(judge.judge)


def main() -> None:
    collect_seldom()
    if isinstance(sys.stdout, io.TextIOWrapper):  # A locale may lack the tables' dashes and arrows.
        sys.stdout.reconfigure(errors="backslashreplace")
    with handling_stops(Interrupter()), plainly():
        app()
