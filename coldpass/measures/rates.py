"""Rates of a set of tasks, and the difference between two cells."""

from collections.abc import Callable, Iterable, Sequence

from coldpass.measures import stats
from coldpass.measures.samples import ScoredSample, ScoredSamples
from coldpass.measures.schema import Difference, Measure, Rate
from coldpass.records.runs import Cell, Run

COUNTS: dict[Measure, Callable[[ScoredSample], bool]] = {
    "pass_at_1": lambda score: score.first.passed,
    "pass_at_2e": lambda score: score.green,
    "pass_at_2_blind": lambda score: score.green,
    "pass_at_1_fix": lambda score: score.first.passed or score.fixed,
}


def measures_of(run: Run, cell: Cell) -> list[Measure]:
    applies: dict[Measure, bool] = {
        "pass_at_1": True,
        "pass_at_2e": run.repair == "error",
        "pass_at_2_blind": run.repair == "blind",
        "pass_at_1_fix": run.arms[cell.arm].fixer,
    }
    return [measure for measure in applies if applies[measure]]


def count(measure: Measure, tasks: Iterable[Sequence[ScoredSample]]) -> list[stats.Count]:
    return [stats.Count(sum(map(COUNTS[measure], scores)), len(scores)) for scores in tasks]


def rate(counts: Sequence[stats.Count]) -> Rate:
    value, low, high = stats.pass_rate(counts)
    return Rate(value, rounded(low), rounded(high), sum(c.passed for c in counts), sum(c.total for c in counts))


def difference(
    scores: ScoredSamples, measure: Measure, cell: str, other: str, comparisons: int = 1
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
