"""`import`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from coldpass.cli.exits import say
from coldpass.cli.run import Overrides
from coldpass.errors import Problem

if TYPE_CHECKING:
    from coldpass.authoring.imports.python_problem import PythonProblem
    from coldpass.authoring.imports.suite import ImportedSuite
    from coldpass.project.layout import Project

Kind = Literal["humaneval", "mbpp", "exercism", "calor"]


def import_suite(
    kind: Annotated[Kind, typer.Argument(metavar="humaneval|mbpp|exercism|calor")],
    path: Annotated[Path, typer.Argument(help="The benchmark's file; for exercism, a folder.")],
    suite: Annotated[str, typer.Option(help="The new suite's name.")],
    overrides: Overrides = None,
    native: Annotated[bool, typer.Option("--native", help="Keep HumanEval's own tests and language.")] = False,
) -> None:
    """Make a sealed suite from another benchmark's files. Its task ids keep working."""
    from coldpass.authoring.imports.calor import import_calor
    from coldpass.authoring.imports.exercism import import_exercism
    from coldpass.authoring.imports.humaneval import read_humaneval
    from coldpass.authoring.imports.mbpp import read_mbpp
    from coldpass.corpus.write import add_sealed_suite, new_folder, require_plain_names
    from coldpass.hashing import hash_bytes
    from coldpass.project.layout import Project

    project = Project.find()
    require_plain_names(suite)
    if native and kind != "humaneval":
        raise Problem(f"Only HumanEval can keep tests in a language of its own. Leave out --native for {kind}.")
    if kind == "calor":
        imported = import_calor(path)
    elif kind == "exercism":
        imported = import_exercism(path)
    else:
        problems = read_mbpp(path) if kind == "mbpp" else read_humaneval(path, native=native)
        # Which tests are too slow depends on the machine, so the same problems are never run a second time.
        stamp = f"The problems' hash: {hash_bytes(ascii([native, problems]).encode())}"
        if _is_imported(project, suite, stamp):
            print(f"corpus/{suite} holds these problems already, and is left as it is.")
            return
        new_folder(project.root, suite)
        imported = _import_python(project, problems, overrides or [], native=native)
        imported.stamp = stamp
    say(*imported.notes)
    if not imported.size:
        raise Problem(f"No task of {path} could be kept.")
    add_sealed_suite(project.root, suite, imported.files(kind))
    print(f"Sealed corpus/{suite} with {imported.size} of {imported.total} tasks.")


def _is_imported(project: "Project", suite: str, stamp: str) -> bool:
    from coldpass.corpus.seal import drift, read_seal, read_suite

    content = read_suite(project.root, suite)
    return stamp.encode() in content.get("README.md", b"") and not drift(read_seal(project.root), {suite: content})


def _import_python(
    project: "Project", problems: "list[PythonProblem]", overrides: list[str], *, native: bool
) -> "ImportedSuite":
    from coldpass.authoring.imports.humaneval import import_native
    from coldpass.authoring.imports.neutral_tasks import import_neutral
    from coldpass.authoring.imports.python_problem import ARM
    from coldpass.project.compose import local_arms
    from coldpass.verdicts.pool import JudgePool

    config, arms = local_arms(project, [ARM], overrides)
    with JudgePool(project, config, arms, cache=False) as pool:
        if native:
            return import_native(problems, pool, arms[ARM])
        return import_neutral(problems, pool, arms[ARM])
