"""How often the intervals hold the truth, in seeded simulated runs. Prints the table of docs/method.md.

Exits non-zero if a setting covers less than 90%, or finds more than 6% false differences.
"""

import sys
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from coldpass.measures import stats

RUNS = 4000
MEANS = (0.05, 0.3, 0.5, 0.8, 0.95)
SPREADS = ("alike", "unlike", "all-or-nothing")
LOST = 0.1


class Shares(NamedTuple):
    covered: float
    pooled: float
    """Covered by Wilson on all samples as if they were independent."""
    false_paired: float
    false_headline: float
    difference_covered: float


def task_rates(random: np.random.RandomState, spread: str, mean: float, tasks: int) -> NDArray[np.float64]:
    if spread == "alike":
        return np.full((RUNS, tasks), mean)
    if spread == "unlike":
        return random.beta(2 * mean, 2 * (1 - mean), (RUNS, tasks))
    return (random.random_sample((RUNS, tasks)) < mean).astype(np.float64)


def simulate(random: np.random.RandomState, tasks: int, n: int, spread: str, mean: float) -> Shares:
    rates = task_rates(random, spread, mean, tasks)
    cell = random.binomial(n, rates)
    # With all-or-nothing tasks a twin never differs, so a cell that is as good on other tasks is tried as well.
    equals = [random.binomial(n, rates), random.binomial(n, task_rates(random, spread, mean, tasks))]
    weaker = random.binomial(n, rates * (random.random_sample(rates.shape) >= LOST))
    counts = [stats.Count(passed, n) for passed in range(n + 1)]

    def intervals(passes: NDArray[np.int64]) -> list[stats.Interval]:
        return [stats.pass_rate([counts[passed] for passed in run]) for run in passes.tolist()]

    def holds(other: NDArray[np.int64], truth: float) -> float:
        found = map(stats.paired, ((cell - other) / n).tolist())
        return sum(paired.low <= truth <= paired.high for paired in found) / RUNS

    ours = intervals(cell)
    pooled = [stats.wilson(interval.value, tasks * n) for interval in ours]
    return Shares(
        covered=sum(interval.low <= mean <= interval.high for interval in ours) / RUNS,
        pooled=sum(interval.low <= mean <= interval.high for interval in pooled) / RUNS,
        false_paired=max(1 - holds(other, 0) for other in equals),
        false_headline=max(sum(map(stats.separate, ours, intervals(other))) / RUNS for other in equals),
        difference_covered=holds(weaker, LOST * mean),
    )


def main() -> None:
    random = np.random.RandomState(0)  # Unlike Generator, it gives the same numbers in every NumPy.
    head = ["Tasks", "n", "Tasks are", *map(str, MEANS), "Pooled", "False, paired", "False, headline", "Difference"]
    print(f"| {' | '.join(head)} |\n| --: | --: | --- |{' --: |' * (len(head) - 3)}")
    every: list[Shares] = []
    for tasks, n, spread in product((20, 58), (1, 3, 10), SPREADS):
        row = [simulate(random, tasks, n, spread, mean) for mean in MEANS]
        covered, pooled, paired, headline, difference = zip(*row, strict=True)
        shares = [*covered, min(pooled), max(paired), max(headline), min(difference)]
        print(f"| {tasks} | {n} | {spread} | {' | '.join(f'{share * 100:.1f}' for share in shares)} |", flush=True)
        every += row
    lowest, falsest = min(shares.covered for shares in every), max(shares.false_paired for shares in every)
    print(f"\n{len(every)} settings: coverage at least {lowest:.1%}, false differences at most {falsest:.1%}.")
    if lowest < 0.9 or falsest > 0.06:
        sys.exit("The intervals fall short: they must cover 90%, with at most 6% false differences.")


if __name__ == "__main__":
    main()
