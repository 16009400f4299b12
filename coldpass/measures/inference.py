"""The two tests of a difference in pass rates. docs/method.md gives the reasons.

Each test is an interval, and a verdict is read off that interval, so the two cannot disagree.
"""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy.special import ndtri, stdtrit

from coldpass.measures.schema import Direction
from coldpass.measures.stats import ALPHA, Interval, rounded

MADE_UP_TASKS = 3


class Passes(NamedTuple):
    """One side of a comparison: for each task, how many of its `n` samples passed."""

    passed: ArrayLike
    n: int


class Evidence(NamedTuple):
    """What both tests need to know. The difference is the sum of `changes` over the sum of `weights`."""

    changes: NDArray[np.float64]
    """One for each task, as are the weights."""
    weights: NDArray[np.float64]
    noise: float
    """The variance that the model's sampling gives the sum of the changes."""
    step: float
    """How far one independent sample can move that sum."""

    @property
    def tasks(self) -> int:
        return len(self.changes)

    @property
    def weight(self) -> float:
        return float(self.weights.sum())

    @property
    def difference(self) -> float:
        return float(self.changes.sum()) / self.weight


def independent_samples(new: Passes, old: Passes, *, copies: bool = False) -> Evidence:
    """Weigh two sides that each have replies of their own. With `copies`, a task's samples count as one."""
    new_rates = np.asarray(new.passed) / new.n
    old_rates = np.asarray(old.passed) / old.n
    changes = new_rates - old_rates
    weights = np.ones(len(changes))
    if copies or min(new.n, old.n) == 1:
        # Nothing shows how much a task varies by chance, so all of its change is taken for noise.
        return Evidence(changes, weights, _sum_of_squares(changes), 1.0)

    total = new.n + old.n
    pooled_rates = (new_rates * new.n + old_rates * old.n) / total
    noise = _binomial_spread(pooled_rates) * total / (total - 1) * (1 / new.n + 1 / old.n)
    if new.n != old.n:
        # Pooling then understates the noise of the smaller side, wherever the two sides truly differ.
        unpooled = _binomial_spread(new_rates) / (new.n - 1) + _binomial_spread(old_rates) / (old.n - 1)
        noise = max(noise, unpooled)
    return Evidence(changes, weights, noise, 1 / min(new.n, old.n))


def paired_samples(gained: ArrayLike, lost: ArrayLike, totals: ArrayLike, *, copies: bool = False) -> Evidence:
    """Weigh two sides that share their first replies, from each task's samples that went up and went down."""
    changes = np.subtract(gained, lost, dtype=np.float64)
    weights = np.asarray(totals, dtype=np.float64)
    if copies:
        return Evidence(changes, weights, _sum_of_squares(changes), float(weights.mean()))
    return Evidence(changes, weights, float(np.add(gained, lost).sum()), 1.0)


def on_these_tasks(evidence: Evidence, comparisons: int = 1) -> Interval:
    """Give the interval for this very corpus, in which only the model's sampling is noise.

    This is the test of Cochran, Mantel and Haenszel, or McNemar's for paired samples.
    """
    return _around(evidence, _sampling_margin(evidence, comparisons))


def on_similar_tasks(evidence: Evidence, comparisons: int = 1) -> Interval:
    """Give the interval for tasks like these, from a paired t test with the tasks as the sample."""
    if evidence.tasks < 2:
        return Interval(evidence.difference, -1.0, 1.0)
    critical = t_critical(evidence.tasks, comparisons)
    variance = task_variance(evidence)
    # Other tasks would need other samples too, so a claim about them is never the easier one to make.
    least = _sampling_margin(evidence, comparisons)
    tested = _around(evidence, max(critical * math.sqrt(variance), least))
    # A corpus may lack the rare task that changes entirely. An end that rules a difference out allows for two.
    cautious = _around(evidence, max(critical * math.sqrt(variance + unseen_variance(evidence)), least))
    if tested.low > 0:
        return cautious._replace(low=tested.low)
    if tested.high < 0:
        return cautious._replace(high=tested.high)
    return cautious


def direction(interval: Interval) -> Direction:
    """Read the verdict off an interval, as that is written down."""
    if rounded(interval.low) > 0:
        return "better"
    if rounded(interval.high) < 0:
        return "worse"
    return "not_shown"


def task_variance(evidence: Evidence) -> float:
    """Estimate the variance of the sum of the changes over other choices of at least two tasks."""
    tasks = evidence.tasks
    residuals = evidence.changes - evidence.difference * evidence.weights
    # A few made-up tasks, which change by the mean amount, keep a handful that agree from seeming certain.
    made_up = MADE_UP_TASKS * float(np.abs(evidence.changes).mean()) ** 2
    return (_sum_of_squares(residuals) + made_up) * tasks / (tasks - 1)


def unseen_variance(evidence: Evidence) -> float:
    """Give the variance that two more tasks would add, one going from never to always and one the other way."""
    return 2 * (evidence.weight / evidence.tasks) ** 2


def normal_critical(comparisons: int = 1) -> float:
    """Give the two-sided critical value, with Bonferroni's correction for the number of comparisons."""
    return float(ndtri(1 - ALPHA / 2 / comparisons))


def t_critical(tasks: int, comparisons: int = 1) -> float:
    return float(stdtrit(tasks - 1, 1 - ALPHA / 2 / comparisons))


def _sampling_margin(evidence: Evidence, comparisons: int) -> float:
    # Two made-up samples, one up and one down, keep the test honest when few samples differ, or none.
    return normal_critical(comparisons) * math.sqrt(evidence.noise + 2 * evidence.step**2)


def _around(evidence: Evidence, margin: float) -> Interval:
    """Turn a margin on the sum of the changes into an interval of the difference."""
    value = evidence.difference
    reach = margin / evidence.weight
    return Interval(value, max(value - reach, -1.0), min(value + reach, 1.0))


def _binomial_spread(rates: NDArray[np.float64]) -> float:
    return float(rates @ (1 - rates))


def _sum_of_squares(values: NDArray[np.float64]) -> float:
    return float(values @ values)
