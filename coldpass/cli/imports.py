"""`import`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from coldpass.cli.exits import say
from coldpass.cli.run import Overrides
from coldpass.errors import Problem

if TYPE_CHECKING:
    from coldpass.corpus.parse import Content
    from coldpass.project.layout import Project


def import_suite(
    kind: Annotated[Literal["humaneval", "calor"], typer.Argument(metavar="humaneval|calor")],
    file: Path,
    suite: Annotated[str, typer.Option(help="The new suite's name.")],
    overrides: Overrides = None,
    native: Annotated[bool, typer.Option("--native", help="Keep HumanEval's own tests and language.")] = False,
) -> None:
    """Make a sealed suite from another benchmark's file. Its task ids keep working."""
    from coldpass.authoring.imports.calor import import_calor
    from coldpass.corpus.parse import by_folder
    from coldpass.corpus.write import add_sealed_suite, new_folder
    from coldpass.project.layout import Project

    project = Project.find()
    new_folder(project.root, suite)
    if kind == "calor" and native:
        raise Problem("Calor's tasks have no tests in a language of their own. Leave out --native.")
    content, notes, total = import_calor(file) if kind == "calor" else _humaneval(project, file, overrides, native)
    say(*notes)
    if not content:
        raise Problem(f"No task of {file} could be kept.")
    credit = f"Imported from {file.name} ({kind}). Its authors' licence applies."
    readme = "\n\n".join([credit, *notes]).encode(errors="replace") + b"\n"
    add_sealed_suite(project.root, suite, content | {"README.md": readme})
    print(f"Sealed corpus/{suite} with {len(by_folder(content))} of {total} tasks.")


def _humaneval(project: "Project", file: Path, overrides: Overrides, native: bool) -> "tuple[Content, list[str], int]":
    from coldpass.authoring.imports.humaneval import ARM, import_humaneval, read_sources
    from coldpass.project.compose import local_arms
    from coldpass.verdicts.pool import JudgePool

    sources = read_sources(file)
    config, arms = local_arms(project, [ARM], overrides or [])
    with JudgePool(project, config, arms, cache=False) as pool:
        return *import_humaneval(sources, pool, arms[ARM], native=native), len(sources)
