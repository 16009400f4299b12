import itertools
import math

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


def test_a_ratios_interval_holds_one_just_when_a_paired_t_interval_holds_zero():
    random = np.random.default_rng(3)
    for _ in range(200):
        ours = random.random(25)
        theirs = random.random(25) * random.uniform(0.4, 1)
        ratio = stats.ratio(list(ours), list(theirs))
        error = scipy.stats.sem([*(ours - theirs), 1, -1])
        low, high = scipy.stats.t.interval(0.95, 26, np.mean(ours - theirs), error)
        assert ratio.low <= ratio.value <= ratio.high
        assert (ratio.low <= 1 <= ratio.high) == (low <= 0 <= high)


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
