"""What a study can detect, and how large it must be to settle a difference."""

import math

from scipy.special import ndtri, stdtrit

from coldpass.measures.inference import (
    MADE_UP_TASKS,
    Evidence,
    normal_critical,
    t_critical,
    task_variance,
    unseen_variance,
)

POWER = 0.8
SMALLEST_OF_INTEREST = 0.05
"""Advice aims at the difference that was seen, or at this one if that is smaller."""
_WIDEST_SPREAD = 0.5
"""The variance of the difference of two samples. It is largest where both pass half of the time."""


def detectable(evidence: Evidence, comparisons: int = 1) -> float:
    """Give the true difference that such a study would show on tasks like these, four times in five."""
    if evidence.tasks < 2:
        return math.inf
    variance = task_variance(evidence) + unseen_variance(evidence)
    return _t_factor(evidence.tasks, comparisons) * math.sqrt(variance) / evidence.weight


def samples_needed(evidence: Evidence, n: float, target: float, comparisons: int = 1) -> int:
    """Give the samples of each task that would show a true difference of `target` on these tasks."""
    effect = target * evidence.weight
    # The samples that make such a difference bring noise of their own, even where none has been seen so far.
    noise = max(evidence.noise, effect * evidence.step)
    growth = _solve_size(effect, _z_factor(comparisons), noise, 2 * evidence.step**2)
    return math.ceil(n * growth)


def tasks_needed(evidence: Evidence, target: float, comparisons: int = 1) -> int:
    """Give the tasks, with as many samples each as now, that would show `target` on tasks like these."""
    variance = max(evidence.noise, target * evidence.weight * evidence.step)
    if evidence.tasks > 1:
        variance = max(variance, task_variance(evidence))
    mean_weight = evidence.weight / evidence.tasks
    return _tasks_for(target, variance / mean_weight**2 / evidence.tasks, comparisons)


def planned_on_these_tasks(tasks: int, n: int, comparisons: int = 1) -> float:
    """Give the difference that a study of this size will show on its own tasks, at rates around 50%."""
    samples = tasks * n
    return _z_factor(comparisons) * math.sqrt(_WIDEST_SPREAD * samples + 2) / samples


def planned_on_similar_tasks(tasks: int, n: int, comparisons: int = 1) -> float:
    """Give the difference that it will show on tasks like these, if every task gains about as much."""
    if tasks < 2:
        return math.inf
    variance = _WIDEST_SPREAD / n * (tasks + MADE_UP_TASKS) + 2
    return _t_factor(tasks, comparisons) * math.sqrt(variance) / tasks


def planned_samples(tasks: int, target: float, comparisons: int = 1) -> int:
    """Give the `n` at which `planned_on_these_tasks` falls to `target`."""
    samples = _solve_size(target, _z_factor(comparisons), _WIDEST_SPREAD, 2)
    return math.ceil(samples / tasks)


def planned_tasks(n: int, target: float, comparisons: int = 1) -> int:
    """Give the number of tasks at which `planned_on_similar_tasks` falls to `target`."""
    tasks = _tasks_for(target, _WIDEST_SPREAD / n, comparisons)
    while planned_on_similar_tasks(tasks, n, comparisons) > target:
        tasks += 1
    return tasks


def _tasks_for(target: float, variance_of_task: float, comparisons: int) -> int:
    # The t quantiles depend on the answer, so count up from the answer that normal quantiles give.
    tasks = max(math.floor(_solve_size(target, _z_factor(comparisons), variance_of_task, 2)), 2)
    while tasks < _solve_size(target, _t_factor(tasks, comparisons), variance_of_task, 2):
        tasks += 1
    return tasks


def _solve_size(effect: float, factor: float, variance: float, padding: float) -> float:
    """Solve `effect * size = factor * sqrt(variance * size + padding)` for the size."""
    scale = (factor / effect) ** 2
    half = scale * variance / 2
    return half + math.sqrt(half**2 + scale * padding)


def _z_factor(comparisons: int) -> float:
    """Give the number of standard errors that a difference needs in order to be found with `POWER`."""
    return normal_critical(comparisons) + float(ndtri(POWER))


def _t_factor(tasks: int, comparisons: int) -> float:
    return t_critical(tasks, comparisons) + float(stdtrit(tasks - 1, POWER))
