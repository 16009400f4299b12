"""The difference between two cells: the evidence for it, its two verdicts, and what would settle it."""

import math
from collections.abc import Sequence
from statistics import harmonic_mean
from typing import NamedTuple

from coldpass.measures import inference, power
from coldpass.measures.inference import Evidence, Passes
from coldpass.measures.rates import count, rate
from coldpass.measures.samples import SamplesByTask, all_samples, is_one_text
from coldpass.measures.schema import Difference, Direction, LargerStudy, MeasureKey, WayForward
from coldpass.measures.stats import Count, Interval, rounded
from coldpass.records.runs import Cell, Run


class Side(NamedTuple):
    """A cell of a run, with the samples that are compared."""

    run: Run
    cell: str
    tasks: SamplesByTask

    def only(self, tasks: Sequence[str]) -> "Side":
        return self._replace(tasks={task: self.tasks[task] for task in tasks})


class Contrast(NamedTuple):
    """A comparison before its verdicts, which depend on how many others stand beside it."""

    measure: MeasureKey
    new: Side
    old: Side
    new_counts: dict[str, Count]
    old_counts: dict[str, Count]
    evidence: Evidence
    copies: bool
    """A task's samples count as one."""
    shared: bool = False
    """Both sides have the same first replies."""
    counted: Direction | None = None
    """What holds on these tasks for certain, since the same replies were judged twice."""
    label: str = ""
    """Names the test in place of the measure. Measures that move together sample for sample are one test."""

    @property
    def test(self) -> tuple[str, str, str]:
        return self.new.cell, self.old.cell, self.label or self.measure


def common_tasks(new: Side, old: Side) -> list[str]:
    return [task for task in new.tasks if task in old.tasks]


def contrast_cells(measure: MeasureKey, new: Side, old: Side) -> Contrast:
    """Set two cells side by side that each have replies of their own, and at least one task in common."""
    common = common_tasks(new, old)
    new = new.only(common)
    old = old.only(common)
    new_counts = dict(zip(common, count(measure, new.tasks.values()), strict=True))
    old_counts = dict(zip(common, count(measure, old.tasks.values()), strict=True))
    new_passes = Passes([task.passed for task in new_counts.values()], new.run.n)
    old_passes = Passes([task.passed for task in old_counts.values()], old.run.n)
    copies = are_copies(new, old, new_counts, old_counts)
    evidence = inference.independent_samples(new_passes, old_passes, copies=copies)
    return Contrast(measure, new, old, new_counts, old_counts, evidence, copies)


def are_copies(new: Side, old: Side, new_counts: dict[str, Count], old_counts: dict[str, Count]) -> bool:
    """Say whether a task's samples repeat one draw, so that their agreement shows nothing about the noise."""
    if any(side.run.n > 1 and side.run.settings.get("temperature") == 0 for side in (new, old)):
        return True
    if not _repeats_itself(new) and not _repeats_itself(old):
        return False
    # A model that is sure of its answers repeats itself too. Tasks that move both ways betray a lucky draw instead.
    changes = []
    for task, now in new_counts.items():
        was = old_counts[task]
        changes.append(now.passed * was.total - was.passed * now.total)
    return min(changes) < 0 < max(changes)


def _repeats_itself(side: Side) -> bool:
    if side.run.n == 1:
        return False
    return all(is_one_text(samples) for samples in side.tasks.values())


def primary_cells(cells: Sequence[Cell]) -> tuple[str, str] | None:
    """Name the two cells whose pass@1 is a run's primary comparison. The order in the config decides.

    They are the first arm's first and last card or, where it has only one, the first two cells. An ablation has none.
    """
    if len(cells) < 2 or any(cell.without is not None for cell in cells):
        return None
    first_arm = [cell for cell in cells if cell.arm == cells[0].arm]
    if len(first_arm) > 1:
        return first_arm[0].name, first_arm[-1].name
    return cells[0].name, cells[1].name


class Family:
    """The comparisons of one report. The primary one stands alone, and the others are corrected for their number."""

    def __init__(self, contrasts: Sequence[Contrast], primary: Contrast | None) -> None:
        self._primary = primary
        # Where the same replies got the same outcomes, there is nothing that could be found by chance.
        tests = {contrast.test for contrast in contrasts if contrast.counted != "not_shown"}
        if primary is not None:
            tests.discard(primary.test)
        self._size = max(len(tests), 1)

    def decide(self, contrast: Contrast) -> Difference:
        if self._primary is not None and contrast.test == self._primary.test:
            return decide(contrast, 1, primary=contrast is self._primary)
        return decide(contrast, self._size)


def decide(contrast: Contrast, comparisons: int, *, primary: bool = False) -> Difference:
    """Give a contrast its two verdicts, with intervals that hold together with those of `comparisons` - 1 others."""
    evidence = contrast.evidence
    similar = inference.on_similar_tasks(evidence, comparisons)
    these = inference.on_these_tasks(evidence, comparisons)
    detectable = power.detectable(evidence, comparisons)
    new_rate = rate(list(contrast.new_counts.values()))
    old_rate = rate(list(contrast.old_counts.values()))
    is_estimate = contrast.counted is None
    return Difference(
        measure=contrast.measure,
        cell=contrast.new.cell,
        other=contrast.old.cell,
        tasks=evidence.tasks,
        cell_rate=new_rate,
        other_rate=old_rate,
        separate=new_rate.low > old_rate.high or old_rate.low > new_rate.high,
        difference=rounded(evidence.difference),
        low=rounded(similar.low),
        high=rounded(similar.high),
        detectable=rounded(detectable) if detectable <= 1 else None,
        comparisons=comparisons,
        verdict=inference.direction(similar),
        on_these_tasks=contrast.counted or inference.direction(these),
        these_low=rounded(these.low) if is_estimate else None,
        these_high=rounded(these.high) if is_estimate else None,
        primary=primary,
        copies=contrast.copies,
        way_forward=_way_forward(contrast, similar, these, comparisons),
    )


def _way_forward(contrast: Contrast, similar: Interval, these: Interval, comparisons: int) -> WayForward | None:
    if inference.direction(similar) != "not_shown" or contrast.counted == "not_shown":
        return None
    evidence = contrast.evidence
    target = max(abs(evidence.difference), power.SMALLEST_OF_INTEREST)
    sizes = [contrast.new.run.n, contrast.old.run.n]
    # Repairs are compared on the tasks that failed, which are only a part of those that a study pays for.
    tasks = len(contrast.new.tasks)

    more_samples = None
    if contrast.counted is None and not contrast.copies and _is_open(these):
        n = power.samples_needed(evidence, harmonic_mean(sizes), target, comparisons)
        n = max(n, min(sizes) + 1)
        more_samples = _study(contrast, tasks, n, n)

    more_tasks = None
    if _is_open(similar):
        growth = power.tasks_needed(evidence, target, comparisons) / evidence.tasks
        more_tasks = _study(contrast, max(math.ceil(round(tasks * growth, 6)), tasks + 1), *sizes)
    return WayForward(rounded(target), more_samples, more_tasks)


def _is_open(interval: Interval) -> bool:
    """Say whether the interval neither shows a difference nor rules out all that are of interest."""
    if inference.direction(interval) != "not_shown":
        return False
    return max(-interval.low, interval.high) >= power.SMALLEST_OF_INTEREST


def _study(contrast: Contrast, tasks: int, new_n: int, old_n: int) -> LargerStudy:
    """Say what it takes to grow both sides to this size. The samples that they have are not paid for again."""
    new = contrast.new
    old = contrast.old
    new_samples = max(tasks * new_n - len(new.tasks) * new.run.n, 0)
    old_samples = max(tasks * old_n - len(old.tasks) * old.run.n, 0)
    new_cost = _cost_of_sample(new, repairs_only=contrast.shared)
    old_cost = _cost_of_sample(old, repairs_only=False)
    cost = None
    if new_cost is not None and old_cost is not None:
        cost = rounded(new_samples * new_cost + old_samples * old_cost)
    samples = old_samples if contrast.shared else new_samples + old_samples
    return LargerStudy(tasks, new_n, samples, cost)


def _cost_of_sample(side: Side, *, repairs_only: bool) -> float | None:
    samples = all_samples(side.tasks)
    costs = []
    for sample in samples:
        paid = sample.marks[1:] if repairs_only else sample.marks
        for mark in paid:
            if mark.cost_usd is None:
                return None
            costs.append(mark.cost_usd)
    return math.fsum(costs) / len(samples)
