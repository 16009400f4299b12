"""Intervals that count tasks, not samples, as the unit of evidence. docs/method.md gives the reasons."""

import math
from collections.abc import Iterator, Sequence
from functools import cache
from statistics import NormalDist
from typing import NamedTuple

ALPHA = 0.05
POWER = 0.8
Z = NormalDist().inv_cdf(1 - ALPHA / 2)


class Count(NamedTuple):
    """The samples of one task."""

    passed: int
    total: int


class Interval(NamedTuple):
    value: float
    low: float
    high: float


class Paired(NamedTuple):
    value: float
    low: float
    high: float
    detectable: float
    """The true difference whose interval would exclude zero in 80% of such runs. Above 1, there is none."""


def wilson(rate: float, size: float) -> Interval:
    pull = Z * Z / size
    centre = (rate + pull / 2) / (1 + pull)
    reach = math.sqrt(pull * rate * (1 - rate) + pull * pull / 4) / (1 + pull)
    return Interval(rate, 0.0 if rate == 0 else centre - reach, 1.0 if rate == 1 else centre + reach)


def pass_rate(counts: Sequence[Count]) -> Interval:
    """The share of samples that passed, with a Wilson interval on their effective number."""
    samples = sum(count.total for count in counts)
    # Kish's number of tasks: all of them when they have equally many samples, fewer when some outweigh the rest.
    tasks = samples**2 / sum(count.total**2 for count in counts)
    size = tasks * _worth([count.passed / count.total for count in counts])
    return wilson(sum(count.passed for count in counts) / samples, min(max(size, tasks), samples))


def pass_at_k(passed: Sequence[int], n: int) -> Iterator[Interval]:
    """For k from 1 to n, the unbiased chance that one of k samples passes, from how many of each task's n did."""
    tasks, draws, misses = len(passed), 1, dict.fromkeys(passed, 1)
    for k in range(1, n + 1):
        # Each binomial from the last one: working it out afresh would take minutes for a large n.
        draws = draws * (n - k + 1) // k
        misses = {count: ways * (n - count - k + 1) // k for count, ways in misses.items()}
        size = tasks * _worth([(draws - misses[count]) / draws for count in passed])
        chance = sum(draws - misses[count] for count in passed) / (draws * tasks)
        yield wilson(chance, min(max(size, tasks), tasks * n / k))


def mean_score(means: Sequence[float], n: int) -> Interval:
    """Of the tasks' mean scores. A score from 0 to 1 varies no more than a pass or a fail does, so Wilson's serves."""
    tasks = len(means)
    return wilson(min(math.fsum(means) / tasks, 1.0), min(max(tasks * _worth(means), tasks), tasks * n))


def ratio(ours: Sequence[float], theirs: Sequence[float]) -> Interval:
    """Fieller's interval for a ratio of paired means, with the made-up tasks of `paired`. It may have no upper end."""
    tasks = len(ours)
    top, bottom = math.fsum(ours) / tasks, math.fsum(theirs) / tasks
    ours, theirs = [*ours, 1, 0], [*theirs, 0, 1]
    scale = t_quantile(1 - ALPHA / 2, tasks + 1) ** 2 / (tasks + 1) / (tasks + 2)
    products = (_squares([x + y for x, y in zip(ours, theirs, strict=True)]) - _squares(ours) - _squares(theirs)) / 2
    # The interval holds each r >= 0 with a·r² - 2b·r + c <= 0.
    a, b, c = bottom**2 - scale * _squares(theirs), top * bottom - scale * products, top**2 - scale * _squares(ours)
    far = b + math.sqrt(max(b * b - a * c, 0))
    return Interval(top / bottom, c / far if c > 0 and far > 0 else 0.0, far / a if a > 0 else math.inf)


def separate(one: Interval, other: Interval) -> bool:
    """The headline rule."""
    return one.low > other.high or other.low > one.high


def paired(differences: Sequence[float], comparisons: int = 1) -> Paired:
    """The mean of the tasks' differences. Among several `comparisons`, all the intervals hold together."""
    tasks = len(differences)
    # The two made-up tasks keep the interval honest when the cells differ on few tasks, or on none.
    error = math.sqrt(_squares([*differences, 1, -1]) / (tasks + 1) / (tasks + 2))
    mean = math.fsum(differences) / tasks
    reach = t_quantile(1 - ALPHA / 2 / comparisons, tasks + 1) * error
    detectable = reach + t_quantile(POWER, tasks + 1) * error
    return Paired(mean, max(mean - reach, -1.0), min(mean + reach, 1.0), detectable)


def expected_detectable(tasks: int, n: int) -> float:
    """`Paired.detectable` to be expected of two cells near 50% with `n` independent samples of each task."""
    factor = (t_quantile(1 - ALPHA / 2, tasks + 1) + t_quantile(POWER, tasks + 1)) ** 2 / (tasks + 1) / (tasks + 2)
    # At rates of (1 ± d) / 2, the squares are noise·(1 - d²) + 2 + d²·2T/(T + 2). Solve d² = factor·squares for d.
    noise = (tasks - 1) / (2 * n)
    divisor = 1 + factor * (noise - 2 * tasks / (tasks + 2))
    return math.sqrt(factor * (noise + 2) / divisor) if divisor > 0 else math.inf


def planned_difference(tasks: int, n: int) -> str:
    """Say, in a few sentences, what difference between two cells a run of this size can detect.

    Detected means that the paired 95% interval excludes zero in 80% of runs. Both rates are taken to lie around 50%,
    where samples vary most, and the cells to fail independently of each other. The smaller figure holds when a task's
    samples are independent, the larger when they all pass or all fail, so that `n` adds nothing.
    """
    best, worst = (expected_detectable(tasks, samples) if tasks else math.inf for samples in (n, 1))
    size = f"With {tasks} task{'s' * (tasks != 1)} and n={n}"
    if best > 1:
        return f"{size}, no difference between two cells can be detected reliably. Add tasks."
    reach = f"about {best * 100:.0f} points"
    if n > 1:
        agreeing = f"about {worst * 100:.0f}" if worst <= 1 else "none"
        reach += f" if a task's samples are independent, and {agreeing} if they all pass or all fail"
    return (
        f"{size}, the smallest difference between two cells that can be detected is {reach}. "
        "This assumes rates around 50%, cells that fail independently, the paired 95% interval and 80% power. "
        "For the cells' own intervals to separate, it usually takes more."
    )


@cache
def t_quantile(probability: float, freedom: int) -> float:
    """Student's t for a probability above one half, by bisection on the angle atan(t / √freedom)."""
    low, high = 0.0, math.pi / 2
    for _ in range(60):
        angle = (low + high) / 2
        low, high = (angle, high) if _t_within(angle, freedom) < 2 * probability - 1 else (low, angle)
    return math.sqrt(freedom) * math.tan(low)


def _t_within(angle: float, freedom: int) -> float:
    """P(|T| < t), which is a finite series in the angle's cosine for whole degrees of freedom."""
    odd, cosine = freedom % 2, math.cos(angle)
    term, series = cosine if odd else 1.0, 0.0
    for power in range(odd, freedom - 1, 2):
        series += term
        term *= cosine * cosine * (power + 1) / (power + 2)
    return (angle + math.sin(angle) * series) * 2 / math.pi if odd else math.sin(angle) * series


def _worth(rates: Sequence[float]) -> float:
    """How many independent samples one task is worth. Two made-up tasks keep a few alike ones from seeming certain."""
    padded = [*rates, 0, 1]
    mean = math.fsum(padded) / len(padded)
    return mean * (1 - mean) / (_squares(padded) / len(padded))


def _squares(values: Sequence[float]) -> float:
    mean = math.fsum(values) / len(values)
    return math.fsum((value - mean) * (value - mean) for value in values)
