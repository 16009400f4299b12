"""`new`, `seal`, `tasks` and `import`."""

from collections import Counter
from pathlib import Path
from typing import Annotated, Literal

import typer

from coldpass.cli.exits import say
from coldpass.cli.run import Overrides
from coldpass.errors import Problem


def new(name: Annotated[str, typer.Argument(metavar="SUITE/TASK")]) -> None:
    """Make a task to fill in."""
    from coldpass.corpus.write import new_folder, write_files
    from coldpass.runs.project import PACKAGE, Project

    suite, _, task = name.strip("/").removeprefix("corpus/").partition("/")
    if not task:
        raise Problem("Name the suite and the task, as in `coldpass new mine/split-bill`.")
    blank = PACKAGE / "corpus/blank"
    files = {
        path.relative_to(blank).as_posix().removesuffix(".txt"): path.read_bytes() for path in blank.rglob("*.txt")
    }
    write_files(new_folder(Project.find().root, suite, task), files)
    print("\n  ".join([f"Fill in corpus/{suite}/{task}/:", *sorted(files)]))
    print(f"Next: coldpass check --suite {suite} --fill")


def seal(
    change_heldout: Annotated[
        bool, typer.Option("--change-heldout", help="Also held-out tasks that a published run has measured.")
    ] = False,
) -> None:
    """Write SEAL.json: the hash of every task as it is now."""
    from coldpass.corpus.load import load_suite
    from coldpass.corpus.seal import drift, read_seal, read_suite, seal_of, suite_names, write_seal
    from coldpass.runs.coverage import refuse_heldout_changes
    from coldpass.runs.project import Project

    project = Project.find()
    corpus = {name: content for name in suite_names(project.root) if (content := read_suite(project.root, name))}
    sizes = [f"{name} ({len(load_suite(name, content).tasks)})" for name, content in corpus.items()]
    old, new = read_seal(project.root), {name: seal_of(content) for name, content in corpus.items()}
    if not change_heldout:
        refuse_heldout_changes(project, old, new)
    changes = drift(old, {name: {} for name in old.suites} | corpus)
    write_seal(project.root, new)
    say(*changes[:20], f"Sealed {', '.join(sizes)}. Files that differ from the last seal: {len(changes)}.")


def tasks(suite: Annotated[str | None, typer.Option(help="Default: all.")] = None) -> None:
    """List each task's tier, category and vectors, and the published run that last measured it."""
    from coldpass.corpus.load import load_suite
    from coldpass.corpus.seal import read_suite, suite_names
    from coldpass.runs.project import Project
    from coldpass.runs.published import last_measured

    root, measured = Project.find().root, last_measured(Project.find())
    for name in [suite] if suite else suite_names(root):
        loaded = load_suite(name, read_suite(root, name), draft=True)
        rows = [["task", "tier", "category", "vectors", "last measured", "references"]]
        for task in loaded.tasks.values():
            size = str(len(task.vectors)) if task.kind == "neutral" else "native"
            run = measured.get((name, task.id, task.question), "not yet measured")
            arms = " ".join(loaded.references[task.id])
            rows.append([f"{name}/{task.id}", task.tier, task.category, size, run, arms])
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        for row in rows:
            say("  ".join(map(str.ljust, row, widths)).rstrip())
        tiers = Counter(task.tier for task in loaded.tasks.values())
        sizes = ", ".join(f"{tiers[tier]} {tier}" for tier in "SML" if tiers[tier])
        vectors = sum(len(task.vectors) for task in loaded.tasks.values())
        say(f"{name}{', held out' * loaded.heldout}: {tiers.total()} tasks ({sizes}), {vectors} vectors\n")


def import_suite(
    kind: Annotated[Literal["humaneval"], typer.Argument(metavar="humaneval")],
    file: Path,
    suite: Annotated[str, typer.Option(help="The new suite's name.")],
    overrides: Overrides = None,
    native: Annotated[bool, typer.Option("--native", help="Keep the source's own tests and language.")] = False,
) -> None:
    """Make a sealed suite from another benchmark's file. Its task ids keep working."""
    from coldpass.arms.toolchain import install
    from coldpass.corpus.seal import by_folder
    from coldpass.corpus.write import add_sealed_suite, new_folder
    from coldpass.runs.compose import compose
    from coldpass.runs.imports.humaneval import ARM, import_humaneval, read_sources
    from coldpass.runs.judging import Judging
    from coldpass.runs.project import Project
    from coldpass.runs.study import load_arms

    project, sources = Project.find(), read_sources(file)
    new_folder(project.root, suite)
    config = compose(project, [f"arm=[{ARM}]", *(overrides or [])])[0]
    arms = load_arms(project, config, [ARM])
    install(arms[ARM], project.home)
    with Judging(project, config, arms, cache=False) as judging:
        content, reasons = import_humaneval(sources, judging, arms[ARM], native=native)
    for reason in reasons:
        say(reason)
    if not content:
        raise Problem(f"No task of {file} could be kept.")
    credit = f"Imported from {file.name} ({kind}). Its authors' licence applies."
    add_sealed_suite(project.root, suite, content | {"README.md": "\n\n".join([credit, *reasons]).encode() + b"\n"})
    print(f"Sealed corpus/{suite} with {len(by_folder(content))} of {len(sources)} tasks.")
