"""Which samples count for each measure, and the rate of a set of tasks."""

from collections.abc import Callable, Iterable, Sequence

from coldpass.measures.measure import FIRST, FIXED, MEASURES, repair_measures
from coldpass.measures.samples import ScoredSample
from coldpass.measures.schema import MeasureKey, Rate
from coldpass.measures.stats import Count, pass_rate, rounded
from coldpass.records.runs import Cell, Run


def measures_of(run: Run, cell: Cell) -> list[MeasureKey]:
    measures = [FIRST]
    if run.repair != "off":
        measures += repair_measures(run.repair, run.repair_rounds)
    if run.arms[cell.arm].fixer:
        measures.append(FIXED)
    return [measure.key for measure in measures]


def counts_for(key: MeasureKey, sample: ScoredSample) -> bool:
    measure = MEASURES[key]
    return sample.passed_by(measure.attempt) or (measure.feedback == "fix" and sample.fixed)


def count(measure: MeasureKey, tasks: Iterable[Sequence[ScoredSample]]) -> list[Count]:
    return count_where(lambda sample: counts_for(measure, sample), tasks)


def count_where(holds: Callable[[ScoredSample], bool], tasks: Iterable[Sequence[ScoredSample]]) -> list[Count]:
    counts = []
    for samples in tasks:
        passed = sum(1 for sample in samples if holds(sample))
        counts.append(Count(passed, len(samples)))
    return counts


def rate(counts: Sequence[Count]) -> Rate:
    interval = pass_rate(counts)
    return Rate(
        rate=interval.value,
        low=rounded(interval.low),
        high=rounded(interval.high),
        passed=sum(task.passed for task in counts),
        total=sum(task.total for task in counts),
    )
