"""`new`, `draft`, `seal` and `tasks`."""

from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, get_args

import typer

from coldpass.cli.as_json import AsJson, emit
from coldpass.cli.exits import say
from coldpass.cli.run import Overrides
from coldpass.errors import Problem

if TYPE_CHECKING:
    from coldpass.corpus.load import Suite

MOST_CHANGES_SHOWN = 20
MOST_DRAFTS = 10_000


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


def draft(
    suite: Annotated[str, typer.Argument(help="A new suite, or one to add to.")],
    count: Annotated[
        int, typer.Option(min=1, max=MOST_DRAFTS, help="How many tasks to ask for. Some will be dropped.")
    ],
    overrides: Overrides = None,
    topic: Annotated[list[str] | None, typer.Option(help="What the tasks are about. May be repeated.")] = None,
    feature: Annotated[list[str] | None, typer.Option(help="What a solution must need. May be repeated.")] = None,
    tier: Annotated[list[str] | None, typer.Option(help="S, M, L or XL. May be repeated. Default: S and M.")] = None,
    out: Annotated[Path, typer.Option(help="With model=file: where prompts go.")] = Path("draft-prompts.jsonl"),
    as_json: AsJson = False,
) -> None:
    """Have a model write new tasks, and keep those that pass every check."""
    from coldpass.authoring.draft.brief import briefs
    from coldpass.authoring.draft.drafting import Drafting
    from coldpass.corpus.write import require_plain_names
    from coldpass.project.compose import compose
    from coldpass.project.layout import Project

    require_plain_names(suite)
    project = Project.find()
    config = compose(project, overrides or [])[0]
    tiers = tier or config.tiers or ["S", "M"]
    asked = briefs(suite, count, tiers, topic or [], feature or config.features)
    drafting = Drafting(project, config, asked, out)
    drafting.run()

    for brief in asked:
        if dropped := drafting.dropped.get(brief):
            say(f"{brief.name}: dropped, {dropped.reason}: {dropped.detail}")
        else:
            say(f"{brief.name}: kept as corpus/{suite}/{drafting.kept[brief]}")
    reasons = Counter(dropped.reason for dropped in drafting.dropped.values())
    emit(as_json, kept=sorted(drafting.kept.values()), dropped=reasons)
    why = "".join(f"\n  {number} {reason}" for reason, number in reasons.most_common())
    print(f"Kept {len(drafting.kept)} of {count}. Dropped: {reasons.total()}.{why}")
    if drafting.kept:
        print(f"Read the tickets in corpus/{suite}/, and delete any that you do not want. Next: coldpass seal")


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
    from coldpass.corpus.files import Tier

    listed: list[dict[str, object]] = []
    rows = [["task", "tier", "category", "vectors", "last measured", "references", "features"]]
    all_vectors = 0
    for task in suite.tasks.values():
        arms = list(suite.references[task.id])
        last = measured.get((suite.name, task.id, task.question))
        vectors = len(task.vectors) if task.kind == "neutral" else 0
        all_vectors += vectors
        about = {"suite": suite.name, "task": task.id, "kind": task.kind, "tier": task.tier, "category": task.category}
        listed.append(
            {**about, "vectors": vectors, "last_measured": last, "references": arms, "features": task.features}
        )
        name = f"{suite.name}/{task.id}"
        size = str(vectors or task.kind)
        measured_in = last or "not yet measured"
        rows.append([name, task.tier, task.category, size, measured_in, " ".join(arms), " ".join(task.features)])

    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        say("  ".join(map(str.ljust, row, widths)).rstrip())
    tiers = Counter(task.tier for task in suite.tasks.values())
    sizes = ", ".join(f"{tiers[tier]} {tier}" for tier in get_args(Tier) if tiers[tier])
    title = f"{suite.name}, held out" if suite.heldout else suite.name
    say(f"{title}: {tiers.total()} tasks ({sizes}), {all_vectors} vectors\n")
    return listed
