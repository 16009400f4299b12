"""`new`, `seal` and `tasks`."""

from collections import Counter
from typing import Annotated

import typer

from coldpass.cli.as_json import AsJson, emit
from coldpass.cli.exits import say
from coldpass.errors import Problem


def new(name: Annotated[str, typer.Argument(metavar="SUITE/TASK")]) -> None:
    """Make a task to fill in."""
    from coldpass.corpus.write import new_folder, write_files
    from coldpass.project.layout import PACKAGE, Project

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
    from coldpass.audit.coverage import refuse_heldout_changes
    from coldpass.corpus.load import load_suite
    from coldpass.corpus.seal import drift, read_seal, read_suite, seal_of, suite_names, write_seal
    from coldpass.project.layout import Project

    project = Project.find()
    corpus = {name: content for name in suite_names(project.root) if (content := read_suite(project.root, name))}
    suites = {name: load_suite(name, content) for name, content in corpus.items()}
    sizes = [f"{name} ({len(suite.tasks)})" for name, suite in suites.items()]
    old = read_seal(project.root)
    new = {name: seal_of(name, content) for name, content in corpus.items()}
    if not change_heldout:
        refuse_heldout_changes(project, old, suites)
    changes = drift(old, {name: {} for name in old.suites} | corpus)
    write_seal(project.root, new)
    say(*changes[:20], f"Sealed {', '.join(sizes)}. Files that differ from the last seal: {len(changes)}.")


def tasks(suite: Annotated[str | None, typer.Option(help="Default: all.")] = None, as_json: AsJson = False) -> None:
    """List each task's tier, category and vectors, and the published run that last measured it."""
    from coldpass.corpus.load import load_suite
    from coldpass.corpus.seal import read_suite, suite_names
    from coldpass.project.layout import Project
    from coldpass.runs.index import last_measured

    root, measured = Project.find().root, last_measured(Project.find())
    listed = []
    for name in [suite] if suite else suite_names(root):
        loaded = load_suite(name, read_suite(root, name), draft=True)
        rows = [["task", "tier", "category", "vectors", "last measured", "references"]]
        for task in loaded.tasks.values():
            size = str(len(task.vectors)) if task.kind == "neutral" else task.kind
            arms = " ".join(loaded.references[task.id])
            about = {"suite": name, "task": task.id, "kind": task.kind, "tier": task.tier, "category": task.category}
            last = measured.get((name, task.id, task.question))
            listed.append(
                {
                    **about,
                    "vectors": len(task.vectors) if task.kind == "neutral" else 0,
                    "last_measured": last,
                    "references": arms.split(),
                }
            )
            rows.append([f"{name}/{task.id}", task.tier, task.category, size, last or "not yet measured", arms])
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        for row in rows:
            say("  ".join(map(str.ljust, row, widths)).rstrip())
        tiers = Counter(task.tier for task in loaded.tasks.values())
        sizes = ", ".join(f"{tiers[tier]} {tier}" for tier in "SML" if tiers[tier])
        vectors = sum(len(task.vectors) for task in loaded.tasks.values() if task.kind == "neutral")
        say(f"{name}{', held out' * loaded.heldout}: {tiers.total()} tasks ({sizes}), {vectors} vectors\n")
    emit(as_json, tasks=listed)
