"""What the store can do without."""

from pathlib import Path
from typing import NamedTuple

from coldpass.errors import Problem
from coldpass.records import Draw
from coldpass.runs.folder import FINISHED, read_lines
from coldpass.runs.project import Project
from coldpass.runs.published import read_index
from coldpass.store.replies import ReplyStore


class Garbage(NamedTuple):
    free: list[Path]
    """Verdicts and fixers' output: working them out again costs only time."""
    paid: list[Path]
    """Replies that the current, the previous and the published runs do not use."""
    cost_usd: float
    unpriced: int
    """Of those replies, the ones whose cost is not known."""


def find_garbage(project: Project) -> Garbage:
    runs = [project.current, project.previous, *(project.published / entry.name for entry in read_index(project).runs)]
    used = {draw.reply.key for run in runs for path in run.glob("replies-?.jsonl") for draw in read_lines(path, Draw)}
    store = ReplyStore(project.store)
    costs = {key: reply.cost_usd for key in store.keys() if key not in used and (reply := store.get(key))}  # noqa: SIM118
    free = [path for kind in ("verdicts", "fixes", "scaffolds") for path in project.store.glob(f"{kind}/*/[!.]*.json")]
    known = [cost for cost in costs.values() if cost is not None]
    return Garbage(free, [store.path(key) for key in costs], sum(known), len(costs) - len(known))


def remove(project: Project, garbage: Garbage, *, paid: bool) -> None:
    if paid and (project.current / "inputs").exists() and not (project.current / FINISHED).exists():
        raise Problem("The last run is unfinished, and its replies would go too. Finish it, or any other, first.")
    for path in (*garbage.free, *(garbage.paid if paid else ())):
        path.unlink(missing_ok=True)
