"""Measures that give part marks: the weighted score, what became of bad inputs, and the use of constructs."""

import math
from collections.abc import Callable, Iterable, Sequence

from coldpass.measures import stats
from coldpass.measures.rates import rate, rounded
from coldpass.measures.samples import ScoredSample, ScoredSamples
from coldpass.measures.schema import Estimate, Rate, Ratio, Safety
from coldpass.records.runs import Cell, Run, Weights


def _task_score(weights: Weights, scores: Sequence[ScoredSample]) -> float:
    return math.fsum(weights.compiles * one.compiled + weights.vectors * one.share for one in scores) / len(scores)


def weighted_score(run: Run, tasks: Sequence[Sequence[ScoredSample]]) -> Estimate:
    return Estimate(*map(rounded, stats.mean_score([_task_score(run.weights, scores) for scores in tasks], run.n)))


def share_of(tasks: Iterable[Sequence[ScoredSample]], holds: Callable[[ScoredSample], bool]) -> Rate:
    return rate([stats.Count(sum(map(holds, scores)), len(scores)) for scores in tasks])


def ratio(run: Run, scores: ScoredSamples, cell: str, other: str) -> Ratio | None:
    """None when the two cells have no task in common."""
    common = [task for task in scores[cell] if task in scores[other]]
    if not common:
        return None
    ours, theirs = ([_task_score(run.weights, scores[name][task]) for task in common] for name in (cell, other))
    top, bottom = (rounded(math.fsum(side) / len(common)) for side in (ours, theirs))
    found = stats.ratio(ours, theirs) if any(theirs) else (math.inf,) * 3
    value, low, high = (rounded(figure) if math.isfinite(figure) else None for figure in found)
    return Ratio(cell, other, len(common), top, bottom, value, low, high)


def safety(run: Run, cell: Cell, tasks: dict[str, list[ScoredSample]]) -> Safety | None:
    bad = {task.id: task.bad_inputs * run.n for task in run.tasks if task.id in tasks and task.bad_inputs}
    if not bad or not run.arms[cell.arm].rejections:
        return None

    def count(field: str, task: str) -> int:
        return sum(getattr(score.inputs, field) for score in tasks[task])

    def part(field: str, whole: str) -> Rate | None:
        counts = [stats.Count(count(field, task), total) for task in tasks if (total := count(whole, task))]
        return rate(counts) if counts else None

    rejected = rate([stats.Count(count("rejected", task), total) for task, total in bad.items()])
    crashed, accepted = (sum(count(field, task) for task in bad) for field in ("crashed", "accepted"))
    not_run = rejected.total - rejected.passed - crashed - accepted
    return Safety(rejected, crashed, accepted, not_run, part("named", "rejected"), part("wrongly_rejected", "good"))


def constructs(run: Run, cell: Cell, tasks: dict[str, list[ScoredSample]]) -> dict[str, Rate]:
    def used(name: str) -> Rate:
        return share_of(tasks.values(), lambda score: name in score.constructs)

    return {name: used(name) for name in run.arms[cell.arm].constructs if tasks}
