"""Rates of a set of tasks, and the difference between two cells."""

from collections.abc import Iterable, Sequence

from coldpass.measures import stats
from coldpass.measures.measure import FIRST, FIXED, MEASURES, Measure, repair_measures
from coldpass.measures.samples import ScoredSample, ScoredSamples
from coldpass.measures.schema import Difference, MeasureKey, Rate
from coldpass.records.runs import Cell, Run


def measures_of(run: Run, cell: Cell) -> list[MeasureKey]:
    measures = [FIRST]
    if run.repair != "off":
        measures += repair_measures(run.repair, run.repair_rounds)
    if run.arms[cell.arm].fixer:
        measures.append(FIXED)
    return [measure.key for measure in measures]


def passes(measure: Measure, sample: ScoredSample) -> bool:
    return sample.passed_by(measure.attempt) or (measure.feedback == "fix" and sample.fixed)


def count(key: MeasureKey, tasks: Iterable[Sequence[ScoredSample]]) -> list[stats.Count]:
    counts = []
    for samples in tasks:
        passed = [sample for sample in samples if passes(MEASURES[key], sample)]
        counts.append(stats.Count(len(passed), len(samples)))
    return counts


def rate(counts: Sequence[stats.Count]) -> Rate:
    value, low, high = stats.pass_rate(counts)
    return Rate(value, rounded(low), rounded(high), sum(c.passed for c in counts), sum(c.total for c in counts))


def difference(
    scores: ScoredSamples, measure: MeasureKey, cell: str, other: str, comparisons: int = 1
) -> Difference | None:
    """None when the two cells have no task in common."""
    common = [task for task in scores[cell] if task in scores[other]]
    if not common:
        return None
    ours, theirs = (count(measure, (scores[name][task] for task in common)) for name in (cell, other))
    gains = [a.passed / a.total - b.passed / b.total for a, b in zip(ours, theirs, strict=True)]
    paired = stats.paired(gains, comparisons)
    return Difference(
        measure=measure,
        cell=cell,
        other=other,
        tasks=len(common),
        cell_rate=rate(ours),
        other_rate=rate(theirs),
        separate=stats.separate(stats.pass_rate(ours), stats.pass_rate(theirs)),
        difference=rounded(paired.value),
        low=rounded(paired.low),
        high=rounded(paired.high),
        detectable=rounded(paired.detectable) if paired.detectable <= 1 else None,
        comparisons=comparisons,
    )


def rounded(value: float) -> float:
    """Drop the digits in which maths libraries disagree, and the sign of zero."""
    return round(value, 6) + 0.0
