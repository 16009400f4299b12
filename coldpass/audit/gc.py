"""What the store can do without."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from coldpass.errors import Problem
from coldpass.project.layout import FINISHED_NOTES, Project
from coldpass.records.runs import Draw
from coldpass.runs.folder import FINISHED, read_lines
from coldpass.runs.index import read_index
from coldpass.store.replies import ReplyStore


class Garbage(NamedTuple):
    free: list[Path]
    """Verdicts and fixers' output: working them out again costs only time."""
    paid: list[Path]
    """Replies that the current, the previous and the published runs of every worktree do not use."""
    cost_usd: float
    unpriced: int
    """Of those replies, the ones whose cost is not known."""


def find_garbage(project: Project) -> Garbage:
    used = {key for copy in project.in_every_worktree for key in _used_replies(copy)}
    store = ReplyStore(project.store)
    unused = [key for key in store.keys() if key not in used]  # noqa: SIM118
    costs = {key: reply.cost_usd for key in unused if (reply := store.get(key))}
    known = [cost for cost in costs.values() if cost is not None]
    free = [path for kind in ("verdicts", "fixes", "scaffolds") for path in project.store.glob(f"{kind}/*/[!.]*.json")]
    return Garbage(free, [store.path(key) for key in costs], sum(known), len(costs) - len(known))


def _used_replies(project: Project) -> Iterator[str]:
    published = [project.published / entry.name for entry in read_index(project).runs]
    for run in (project.current, project.previous, *published):
        for path in run.glob("replies-?.jsonl"):
            for draw in read_lines(path, Draw):
                yield draw.reply.key


def remove(project: Project, garbage: Garbage, *, paid: bool) -> None:
    paths = [*garbage.free, *project.store.glob(FINISHED_NOTES)]
    if paid:
        for copy in project.in_every_worktree:
            if (copy.current / "inputs").exists() and not (copy.current / FINISHED).exists():
                raise Problem(
                    f"The last run in {copy.root} is unfinished, and its replies would go too. "
                    "Finish it, or any other, first."
                )
        paths += garbage.paid
    for path in paths:
        path.unlink(missing_ok=True)
