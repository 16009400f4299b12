"""`new`, `seal` and `tasks`."""

from collections import Counter
from typing import TYPE_CHECKING, Annotated

import typer

from coldpass.cli.as_json import AsJson, emit
from coldpass.cli.exits import say
from coldpass.errors import Problem

if TYPE_CHECKING:
    from coldpass.corpus.load import Suite

MOST_CHANGES_SHOWN = 20


def new(name: Annotated[str, typer.Argument(metavar="SUITE/TASK")]) -> None:
    """Make a task to fill in."""
    from coldpass.corpus.write import new_folder, write_files
    from coldpass.project.layout import PACKAGE, Project
    from coldpass.project.suites import copy_if_bundled

    suite, _, task = name.strip("/").removeprefix("corpus/").partition("/")
    if not task:
        raise Problem("Name the suite and the task, as in `coldpass new mine/split-bill`.")
    project = Project.find()
    copy_if_bundled(project, suite)
    blank = PACKAGE / "corpus/blank"
    files = {}
    for path in blank.rglob("*.txt"):
        files[path.relative_to(blank).as_posix().removesuffix(".txt")] = path.read_bytes()
    write_files(new_folder(project.root, suite, task), files)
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
    from coldpass.corpus.seal import drift, read_seal, read_suite, suite_names, write_seal
    from coldpass.project.layout import Project
    from coldpass.project.suites import seal_own_part, with_bundled_part

    project = Project.find()
    corpus = {}
    for name in suite_names(project.root):
        if content := read_suite(project.root, name):
            corpus[name] = content
    suites = {name: load_suite(name, with_bundled_part(name, content)) for name, content in corpus.items()}
    old = read_seal(project.root)
    if not change_heldout:
        refuse_heldout_changes(project, old, suites)
    changes = drift(old, {name: {} for name in old.suites} | corpus)
    write_seal(project.root, {name: seal_own_part(name, content) for name, content in corpus.items()})
    sizes = ", ".join(f"{name} ({len(suite.tasks)})" for name, suite in suites.items())
    say(*changes[:MOST_CHANGES_SHOWN], f"Sealed {sizes}. Files that differ from the last seal: {len(changes)}.")


def tasks(
    suite: Annotated[str | None, typer.Option(help="Default: all, the bundled ones too.")] = None,
    as_json: AsJson = False,
) -> None:
    """List each task's tier, category and vectors, and the published run that last measured it."""
    from coldpass.corpus.load import load_suite
    from coldpass.project.layout import Project
    from coldpass.project.suites import copy_if_bundled, known_suites, suite_files
    from coldpass.runs.index import last_measured

    project = Project.find()
    measured = last_measured(project)
    names = known_suites(project)
    if suite:
        copy_if_bundled(project, suite)
        names = [suite]
    listed = []
    for name in names:
        listed += _list_tasks(load_suite(name, suite_files(project, name), draft=True), measured)
    emit(as_json, tasks=listed)


def _list_tasks(suite: "Suite", measured: dict[tuple[str, str, str], str]) -> list[dict[str, object]]:
    """Print the suite's table, and return its rows for `--json`."""
    listed: list[dict[str, object]] = []
    rows = [["task", "tier", "category", "vectors", "last measured", "references"]]
    all_vectors = 0
    for task in suite.tasks.values():
        arms = list(suite.references[task.id])
        last = measured.get((suite.name, task.id, task.question))
        vectors = len(task.vectors) if task.kind == "neutral" else 0
        all_vectors += vectors
        about = {"suite": suite.name, "task": task.id, "kind": task.kind, "tier": task.tier, "category": task.category}
        listed.append({**about, "vectors": vectors, "last_measured": last, "references": arms})
        name = f"{suite.name}/{task.id}"
        size = str(vectors or task.kind)
        rows.append([name, task.tier, task.category, size, last or "not yet measured", " ".join(arms)])

    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        say("  ".join(map(str.ljust, row, widths)).rstrip())
    tiers = Counter(task.tier for task in suite.tasks.values())
    sizes = ", ".join(f"{tiers[tier]} {tier}" for tier in "SML" if tiers[tier])
    title = f"{suite.name}, held out" if suite.heldout else suite.name
    say(f"{title}: {tiers.total()} tasks ({sizes}), {all_vectors} vectors\n")
    return listed
