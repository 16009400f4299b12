"""The interval of one rate or score, which counts tasks as the unit of evidence. docs/method.md gives the reasons."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from scipy.special import ndtri, stdtrit

ALPHA = 0.05
Z = float(ndtri(1 - ALPHA / 2))


class Count(NamedTuple):
    """The samples of one task."""

    passed: int
    total: int


class Interval(NamedTuple):
    value: float
    low: float
    high: float


def rounded(value: float) -> float:
    """Drop the digits in which maths libraries disagree, and the sign of zero."""
    return round(value, 6) + 0.0


def wilson(rate: float, size: float) -> Interval:
    """Give Wilson's interval. The size need not be whole, which SciPy's own would ask."""
    pull = Z * Z / size
    centre = (rate + pull / 2) / (1 + pull)
    reach = math.sqrt(pull * rate * (1 - rate) + pull * pull / 4) / (1 + pull)
    low = 0.0 if rate == 0 else centre - reach
    high = 1.0 if rate == 1 else centre + reach
    return Interval(rate, low, high)


def pass_rate(counts: Sequence[Count]) -> Interval:
    """Give the share of samples that passed, with a Wilson interval on their effective number."""
    samples = sum(count.total for count in counts)
    passed = sum(count.passed for count in counts)
    # Kish's number of tasks: all of them when they have equally many samples, fewer when some outweigh the rest.
    tasks = samples**2 / sum(count.total**2 for count in counts)
    rates = [count.passed / count.total for count in counts]
    return wilson(passed / samples, _effective_size(rates, tasks, samples))


def pass_at_k(passed: Sequence[int], n: int) -> Iterator[Interval]:
    """For k from 1 to n, give the unbiased chance that one of k samples passes, from each task's passes among n."""
    tasks = len(passed)
    choices = 1
    failing_choices = dict.fromkeys(passed, 1)
    for k in range(1, n + 1):
        # Each binomial follows from the last one: working it out afresh would take minutes for a large n.
        choices = choices * (n - k + 1) // k
        for count, ways in failing_choices.items():
            failing_choices[count] = ways * (n - count - k + 1) // k
        passing_choices = [choices - failing_choices[count] for count in passed]
        rates = [ways / choices for ways in passing_choices]
        chance = sum(passing_choices) / (choices * tasks)
        yield wilson(chance, _effective_size(rates, tasks, tasks * n / k))


def mean_score(means: Sequence[float], n: int) -> Interval:
    """Give the mean of the tasks' scores. A score varies no more than a pass or a fail, so Wilson's interval serves."""
    tasks = len(means)
    mean = min(math.fsum(means) / tasks, 1.0)
    return wilson(mean, _effective_size(means, tasks, tasks * n))


def ratio(ours: Sequence[float], theirs: Sequence[float]) -> Interval:
    """Give Fieller's interval for a ratio of paired means. It may have no upper end."""
    tasks = len(ours)
    top = math.fsum(ours) / tasks
    bottom = math.fsum(theirs) / tasks

    # Two made-up tasks, one won by each side, keep the interval honest when the cells differ on few tasks.
    ours = [*ours, 1, 0]
    theirs = [*theirs, 0, 1]
    sums = [x + y for x, y in zip(ours, theirs, strict=True)]
    products = (_squares(sums) - _squares(ours) - _squares(theirs)) / 2
    scale = float(stdtrit(tasks + 1, 1 - ALPHA / 2)) ** 2 / (tasks + 1) / (tasks + 2)

    # The interval holds each r >= 0 with a·r² - 2b·r + c <= 0.
    a = bottom**2 - scale * _squares(theirs)
    b = top * bottom - scale * products
    c = top**2 - scale * _squares(ours)
    far = b + math.sqrt(max(b * b - a * c, 0))
    low = c / far if c > 0 and far > 0 else 0.0
    high = far / a if a > 0 else math.inf
    return Interval(top / bottom, low, high)


def _effective_size(rates: Sequence[float], tasks: float, most: float) -> float:
    """Say how many independent samples the tasks are worth: at least one each, and at most `most` in all."""
    # Two made-up tasks keep a few alike ones from seeming certain.
    padded = [*rates, 0, 1]
    mean = math.fsum(padded) / len(padded)
    variance = _squares(padded) / len(padded)
    worth = mean * (1 - mean) / variance
    return min(max(tasks * worth, tasks), most)


def _squares(values: Sequence[float]) -> float:
    """Sum the squared distances from the mean."""
    mean = math.fsum(values) / len(values)
    return math.fsum((value - mean) * (value - mean) for value in values)
