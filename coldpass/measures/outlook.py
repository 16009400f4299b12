"""What a run will be able to show, worked out from its size before any call is made."""

from collections.abc import Sequence
from itertools import combinations

import msgspec

from coldpass.measures import power
from coldpass.measures.differences import primary_cells
from coldpass.measures.schema import LargerStudy, WayForward
from coldpass.measures.stats import rounded
from coldpass.records.runs import Cell

TARGETS = (0.2, 0.1, power.SMALLEST_OF_INTEREST)


class Outlook(msgspec.Struct, frozen=True):
    tasks: int
    n: int
    primary: tuple[str, str] | None
    comparisons: int
    copies: bool
    on_these_tasks: float | None
    on_similar_tasks: float | None
    """Both are the difference that would be shown four times in five. Null where there is none."""
    ways_forward: list[WayForward]
    """How much larger the whole run must be, for each difference that is still out of its reach."""


def outlook_of(
    cells: Sequence[Cell], tasks: Sequence[str], n: int, *, measures: int, copies: bool, sample_usd: float | None
) -> Outlook | None:
    """Give None where there are no tasks to compare on. `sample_usd` is the mean cost of a sample with its repairs."""
    primary = primary_cells(cells)
    compared = [cell for cell in cells if primary is None or cell.name in primary]
    left_out: set[str] = set()
    for cell in compared:
        left_out.update(cell.left_out)
    size = len(set(tasks) - left_out)
    if not size:
        return None

    comparisons = 1 if primary else _family_size(cells, measures)
    independent = 1 if copies else n
    these = power.planned_on_these_tasks(size, independent, comparisons)
    similar = power.planned_on_similar_tasks(size, independent, comparisons)
    samples = sum(len(tasks) - len(cell.left_out) for cell in cells) * n

    def larger(new_tasks: int, new_n: int) -> LargerStudy:
        more = round(samples * new_tasks * new_n / (size * n)) - samples
        cost = None if sample_usd is None else rounded(more * sample_usd)
        return LargerStudy(new_tasks, new_n, more, cost)

    ways = []
    for target in TARGETS:
        more_samples = None
        more_tasks = None
        if these > target and not copies:
            more_samples = larger(size, power.planned_samples(size, target, comparisons))
        if similar > target:
            more_tasks = larger(power.planned_tasks(independent, target, comparisons), n)
        if more_samples or more_tasks:
            ways.append(WayForward(target, more_samples, more_tasks))
    return Outlook(size, n, primary, comparisons, copies and n > 1, _in_reach(these), _in_reach(similar), ways)


def _family_size(cells: Sequence[Cell], measures: int) -> int:
    whole_cards = [cell for cell in cells if cell.without is None]
    pairs = len(list(combinations(whole_cards, 2)))
    sections = len(cells) - len(whole_cards)
    return max(pairs * measures + sections, 1)


def _in_reach(difference: float) -> float | None:
    return rounded(difference) if difference <= 1 else None
