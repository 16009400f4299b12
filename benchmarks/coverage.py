"""How often the intervals hold the truth, in seeded simulated runs. Prints the table of docs/method.md.

Exits non-zero if a setting covers less than 90%.
"""

import sys
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from coldpass.measures import inference, stats

RUNS = 4000
MEANS = (0.05, 0.3, 0.5, 0.8, 0.95)
SPREADS = ("alike", "unlike", "all-or-nothing")
LOST = 0.1


class Shares(NamedTuple):
    covered: float
    pooled: float
    """Covered by Wilson on all samples as if they were independent."""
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
    weaker = random.binomial(n, rates * (random.random_sample(rates.shape) >= LOST))
    counts = [stats.Count(passed, n) for passed in range(n + 1)]

    ours = []
    differences = []
    for passed, weaker_passed in zip(cell.tolist(), weaker.tolist(), strict=True):
        ours.append(stats.pass_rate([counts[count] for count in passed]))
        evidence = inference.independent_samples(inference.Passes(passed, n), inference.Passes(weaker_passed, n))
        differences.append(inference.on_similar_tasks(evidence))
    pooled = [stats.wilson(interval.value, tasks * n) for interval in ours]
    return Shares(covering(ours, mean), covering(pooled, mean), covering(differences, LOST * mean))


def covering(intervals: list[stats.Interval], truth: float) -> float:
    return sum(1 for interval in intervals if interval.low <= truth <= interval.high) / len(intervals)


def main() -> None:
    random = np.random.RandomState(0)  # Unlike Generator, it gives the same numbers in every NumPy.
    head = ["Tasks", "n", "Tasks are", *map(str, MEANS), "Pooled", "Difference"]
    print(f"| {' | '.join(head)} |\n| --: | --: | --- |{' --: |' * (len(head) - 3)}")
    every: list[Shares] = []
    for tasks, n, spread in product((20, 58), (1, 3, 10), SPREADS):
        row = [simulate(random, tasks, n, spread, mean) for mean in MEANS]
        covered, pooled, difference = zip(*row, strict=True)
        shares = [*covered, min(pooled), min(difference)]
        print(f"| {tasks} | {n} | {spread} | {' | '.join(f'{share * 100:.1f}' for share in shares)} |", flush=True)
        every += row
    lowest = min(min(shares.covered, shares.difference_covered) for shares in every)
    print(f"\n{len(every)} settings: coverage at least {lowest:.1%}.")
    if lowest < 0.9:
        sys.exit("The intervals fall short: they must cover 90%.")


if __name__ == "__main__":
    main()
