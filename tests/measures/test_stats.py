import itertools
import math
import random

import numpy as np
import pytest
import scipy.stats

from coldpass.measures import stats
from coldpass.measures.stats import Count


def single(passed, total):
    return [Count(1, 1)] * passed + [Count(0, 1)] * (total - passed)


def scipy_wilson(passed, total):
    return tuple(scipy.stats.binomtest(passed, total).proportion_ci(method="wilson"))


def test_43_of_48():
    _, low, high = stats.pass_rate(single(43, 48))
    assert (round(low * 100, 1), round(high * 100, 1)) == (77.8, 95.5)


@pytest.mark.parametrize("total", [1, 2, 7, 48])
def test_one_sample_a_task_gives_the_textbook_interval(total):
    for passed in range(total + 1):
        assert stats.pass_rate(single(passed, total))[1:] == pytest.approx(scipy_wilson(passed, total), abs=1e-12)


def test_samples_that_always_agree_add_nothing():
    assert stats.pass_rate([Count(10, 10)] * 13 + [Count(0, 10)] * 7)[1:] == pytest.approx(scipy_wilson(13, 20))


def test_the_size_never_exceeds_the_samples():
    assert stats.pass_rate([Count(1, 2)] * 30)[1:] == pytest.approx(scipy_wilson(30, 60))


def test_the_interval_inverts_the_score_test_at_the_effective_size():
    passed = [0, 1, 3, 3, 2, 3, 0, 1, 3, 3]
    padded = np.array([*passed, 0, 3]) / 3
    size = 10 * padded.mean() * (1 - padded.mean()) / padded.var()
    rate, *bounds = stats.pass_rate([Count(count, 3) for count in passed])
    assert 10 < size < 30 and rate == 19 / 30
    scores = [(bound - rate) / math.sqrt(bound * (1 - bound) / size) for bound in bounds]
    assert scores == pytest.approx(scipy.stats.norm.interval(0.95))


def test_one_heavy_task_does_not_borrow_the_weight_of_the_others():
    _, low, _ = stats.pass_rate([Count(96, 96), *single(0, 4)])
    assert low < 0.25


@pytest.mark.parametrize("freedom", [2, 3, 4, 17, 59, 1001])
@pytest.mark.parametrize("probability", [0.8, 0.975, 1 - 0.025 / 40])
def test_t_quantile(probability, freedom):
    assert stats.t_quantile(probability, freedom) == pytest.approx(scipy.stats.t.ppf(probability, freedom), rel=1e-9)


@pytest.mark.parametrize("comparisons", [1, 6])
def test_paired_interval(comparisons):
    differences = [0, 1 / 3, 1, 0, 0, -1 / 3, 2 / 3, 0, 0, 1 / 3, 0, 0]
    error = scipy.stats.sem([*differences, 1, -1])
    expected = scipy.stats.t.interval(1 - 0.05 / comparisons, 13, np.mean(differences), error)
    found = stats.paired(differences, comparisons)
    assert (found.low, found.high) == pytest.approx(expected)
    assert found.detectable == pytest.approx(found.high - found.value + scipy.stats.t.ppf(0.8, 13) * error)


def test_cells_that_never_differ_still_have_an_interval():
    found = stats.paired([0] * 20)
    assert found.value == 0 and found.high == -found.low == pytest.approx(0.1368, abs=1e-4)


@pytest.mark.parametrize("k", range(1, 6))
def test_pass_at_k_is_the_mean_over_every_choice_of_k_samples(k):
    passed = [0, 1, 2, 4, 5]
    choices = [any(draw) for count in passed for draw in itertools.combinations([i < count for i in range(5)], k)]
    assert list(stats.pass_at_k(passed, 5))[k - 1].value == pytest.approx(np.mean(choices))


def test_pass_at_k_ends_in_pass_at_1_and_in_the_textbook_interval():
    passed = [0, 1, 2, 3, 3, 0, 1]
    one, _, three = stats.pass_at_k(passed, 3)
    assert one == pytest.approx(stats.pass_rate([Count(count, 3) for count in passed]))
    assert three[1:] == pytest.approx(scipy_wilson(5, 7))


@pytest.mark.parametrize(("tasks", "n"), [(16, 3), (58, 1), (58, 3)])
def test_the_planned_difference_is_detected_in_about_four_runs_of_five(tasks, n):
    gap, draw = stats.expected_detectable(tasks, n), random.Random(0).random

    def run():
        return [sum((draw() < 0.5 + gap / 2) - (draw() < 0.5 - gap / 2) for _ in range(n)) / n for _ in range(tasks)]

    assert 0.77 <= np.mean([stats.paired(run()).low > 0 for _ in range(1500)]) <= 0.92


def test_the_plan_states_its_figures_and_assumptions():
    text = stats.planned_difference(16, 3)
    assert "about 36 points" in text and "about 49 if" in text and "80% power" in text and "50%" in text
    assert "about 26 points." in stats.planned_difference(58, 1)
    assert all("no difference" in stats.planned_difference(tasks, 3) for tasks in (0, 1, 2))


def test_a_ratios_interval_holds_one_just_when_the_paired_one_holds_zero():
    random = np.random.default_rng(3)
    for _ in range(200):
        ours, theirs = list(random.random(25)), list(random.random(25) * random.uniform(0.4, 1))
        ratio, paired = stats.ratio(ours, theirs), stats.paired(list(np.subtract(ours, theirs)))
        assert ratio.low <= ratio.value <= ratio.high
        assert (ratio.low <= 1 <= ratio.high) == (paired.low <= 0 <= paired.high)


@pytest.mark.parametrize(("top", "bottom"), [(0.1, 0.9), (0.5, 0.5), (0.95, 0.1)])
def test_scores_and_their_ratio_are_covered(top, bottom):
    random, scores, ratios = np.random.default_rng(4), [], []
    for _ in range(400):
        ours, theirs = (list((random.random(30) < p) * random.choice([0.4, 0.7, 1], 30)) for p in (top, bottom))
        score = stats.mean_score(ours, 1)
        scores.append(score.low <= 0.7 * top <= score.high)
        if any(theirs):
            ratio = stats.ratio(ours, theirs)
            ratios.append(ratio.low <= top / bottom <= ratio.high)
    assert min(np.mean(scores), np.mean(ratios)) >= 0.92
