"""Measures that give part marks: the weighted score, what became of bad inputs, and the use of constructs."""

import math
from collections.abc import Sequence

from coldpass.measures import stats
from coldpass.measures.rates import count_where, rate
from coldpass.measures.samples import Inputs, SamplesByTask, ScoredSample, ScoredSamples
from coldpass.measures.schema import Estimate, Rate, Ratio, Safety
from coldpass.measures.stats import Count, rounded
from coldpass.records.runs import Cell, Run, Weights


def weighted_score(run: Run, tasks: Sequence[Sequence[ScoredSample]]) -> Estimate:
    means = [_task_score(run.weights, samples) for samples in tasks]
    interval = stats.mean_score(means, run.n)
    return Estimate(rounded(interval.value), rounded(interval.low), rounded(interval.high))


def ratio(run: Run, scores: ScoredSamples, cell: str, other: str) -> Ratio | None:
    """Give None when the two cells have no task in common."""
    common = [task for task in scores[cell] if task in scores[other]]
    if not common:
        return None
    ours = [_task_score(run.weights, scores[cell][task]) for task in common]
    theirs = [_task_score(run.weights, scores[other][task]) for task in common]
    interval = stats.Interval(math.inf, math.inf, math.inf)
    if any(theirs):
        interval = stats.ratio(ours, theirs)
    return Ratio(
        cell=cell,
        other=other,
        tasks=len(common),
        cell_score=rounded(math.fsum(ours) / len(common)),
        other_score=rounded(math.fsum(theirs) / len(common)),
        ratio=_finite(interval.value),
        low=_finite(interval.low),
        high=_finite(interval.high),
    )


def safety(run: Run, cell: Cell, tasks: SamplesByTask) -> Safety | None:
    bad_inputs = {task.id: task.bad_inputs * run.n for task in run.tasks if task.id in tasks and task.bad_inputs}
    if not bad_inputs or not run.arms[cell.arm].rejections:
        return None
    inputs = {task: _summed_inputs(samples) for task, samples in tasks.items()}
    rejected = rate([Count(inputs[task].rejected, total) for task, total in bad_inputs.items()])
    crashed = sum(inputs[task].crashed for task in bad_inputs)
    accepted = sum(inputs[task].accepted for task in bad_inputs)
    named = [Count(task.named, task.rejected) for task in inputs.values() if task.rejected]
    wrongly_rejected = [Count(task.wrongly_rejected, task.good) for task in inputs.values() if task.good]
    return Safety(
        rejected=rejected,
        crashed=crashed,
        accepted=accepted,
        not_run=rejected.total - rejected.passed - crashed - accepted,
        names_parameter=rate(named) if named else None,
        wrongly_rejected=rate(wrongly_rejected) if wrongly_rejected else None,
    )


def constructs(run: Run, cell: Cell, tasks: SamplesByTask) -> dict[str, Rate]:
    if not tasks:
        return {}
    return {name: _use_of(name, tasks) for name in run.arms[cell.arm].constructs}


def _use_of(construct: str, tasks: SamplesByTask) -> Rate:
    return rate(count_where(lambda sample: construct in sample.constructs, tasks.values()))


def _task_score(weights: Weights, samples: Sequence[ScoredSample]) -> float:
    scores = []
    for sample in samples:
        for_compiling = weights.compiles if sample.compiled else 0.0
        scores.append(for_compiling + weights.vectors * sample.share)
    return math.fsum(scores) / len(scores)


def _summed_inputs(samples: Sequence[ScoredSample]) -> Inputs:
    rows = [sample.inputs for sample in samples]
    sums = [sum(column) for column in zip(*rows, strict=True)]
    return Inputs(*sums)


def _finite(value: float) -> float | None:
    return rounded(value) if math.isfinite(value) else None
