"""The two verdicts and the advice on size, as functions of counts."""

import runpy

import numpy as np
import pytest
import scipy.stats

from coldpass.measures import inference, power
from coldpass.measures.inference import Passes, direction, independent_samples, on_similar_tasks, on_these_tasks
from projects import REPOSITORY

SIMULATION = runpy.run_path(str(REPOSITORY / "benchmarks/verdicts.py"))
simulate = SIMULATION["simulate"]


def each(settings):
    return pytest.mark.parametrize(
        "setting", SIMULATION[settings], ids=lambda setting: f"{setting.name} {setting.size}"
    )


def assert_in_manual(setting, *shares):
    figures = " | ".join(f"{share * 100:.1f}" for share in shares)
    assert f"| {setting.name} | {setting.size} | {figures} |" in (REPOSITORY / "docs/method.md").read_text()


@each("NOTHING_CHANGED")
def test_neither_verdict_finds_much_where_nothing_changed(setting):
    findings = simulate(setting)
    assert max(findings) <= 0.06
    assert_in_manual(setting, *findings)


@each("MEAN_UNCHANGED")
def test_the_verdict_finds_little_where_tasks_only_trade_places(setting):
    findings = simulate(setting)
    assert findings.verdict <= 0.06
    assert_in_manual(setting, findings.verdict)


# What a plain paired t test and a plain test stratified by task find, in the order of GAINS.
PLAIN_POWER = [(0.20, 0.22), (0.81, 0.84), (0.95, 0.95), (0.19, 0.87), (0.89, 0.96)]


@each("GAINS")
def test_a_gain_of_five_points_is_found_about_as_often_as_plain_tests_find_it(setting):
    findings = simulate(setting)
    assert findings == pytest.approx(PLAIN_POWER[SIMULATION["GAINS"].index(setting)], abs=0.05)
    assert_in_manual(setting, *findings)


@each("LARGE_GAINS")
def test_a_study_of_ordinary_size_finds_a_gain_of_twenty_points(setting):
    findings = simulate(setting)
    assert min(findings) >= (0.65 if setting.repairs else 0.9)
    assert_in_manual(setting, *findings)


def test_with_many_tasks_the_intervals_are_the_textbook_ones():
    random = np.random.RandomState(1)
    rates = random.random_sample(2000)
    old = random.binomial(5, rates)
    new = random.binomial(5, random.random_sample(2000))
    evidence = independent_samples(Passes(new, 5), Passes(old, 5))
    paired = scipy.stats.ttest_rel(new / 5, old / 5).confidence_interval()
    assert on_similar_tasks(evidence)[1:] == pytest.approx(paired, abs=2e-4)

    passed = new + old
    variance = scipy.stats.hypergeom.var(10, passed[(passed > 0) & (passed < 10)], 5).sum()
    reach = scipy.stats.norm.ppf(0.975) * 2 * np.sqrt(variance) / (5 * 2000)
    assert on_these_tasks(evidence).high - evidence.difference == pytest.approx(reach, rel=1e-3)


def test_a_finding_on_tasks_like_these_always_holds_on_these_tasks():
    random = np.random.RandomState(2)
    findings = 0
    for _ in range(1500):
        tasks, new_n, old_n, comparisons = random.randint(1, [25, 6, 6, 4])
        new = Passes(random.binomial(new_n, random.random_sample(), tasks), new_n)
        old = Passes(random.binomial(old_n, random.random_sample(), tasks), old_n)
        evidence = independent_samples(new, old)
        similar = on_similar_tasks(evidence, comparisons)
        these = on_these_tasks(evidence, comparisons)
        assert -1 <= similar.low <= these.low <= evidence.difference <= these.high <= similar.high <= 1
        if direction(similar) != "not_shown":
            findings += 1
            assert direction(these) == direction(similar)
    assert findings > 100


def test_cells_that_never_differ_rule_out_only_what_their_size_can():
    evidence = independent_samples(Passes([10] * 20, 10), Passes([10] * 20, 10))
    # One task in ten that goes from always to never is missed by one corpus of 20 in eight.
    assert on_similar_tasks(evidence).low < -0.1
    assert -0.02 < on_these_tasks(evidence).low < -0.01


@pytest.mark.parametrize(("tasks", "verdict"), [(1, "not_shown"), (5, "not_shown"), (6, "better")])
def test_tasks_that_all_agree_must_be_as_many_as_the_sign_test_asks(tasks, verdict):
    evidence = independent_samples(Passes([20] * tasks, 20), Passes([0] * tasks, 20))
    assert direction(on_similar_tasks(evidence)) == verdict
    assert direction(on_these_tasks(evidence)) == "better"


def share_found(test, tasks, n, gain):
    """Simulate tasks that all go from just under 50% to just over it."""
    random = np.random.RandomState(3)
    found = 0
    for _ in range(500):
        new = Passes(random.binomial(n, 0.5 + gain / 2, tasks), n)
        old = Passes(random.binomial(n, 0.5 - gain / 2, tasks), n)
        if direction(test(independent_samples(new, old))) == "better":
            found += 1
    return found / 500


@pytest.mark.parametrize(("tasks", "n"), [(16, 3), (58, 1), (58, 3)])
def test_the_planned_differences_are_found_about_four_times_in_five(tasks, n):
    assert 0.75 <= share_found(on_these_tasks, tasks, n, power.planned_on_these_tasks(tasks, n)) <= 0.9
    assert 0.75 <= share_found(on_similar_tasks, tasks, n, power.planned_on_similar_tasks(tasks, n)) <= 0.99


def test_the_planned_sizes_are_the_smallest_that_reach_the_target():
    n = power.planned_samples(58, 0.05, 4)
    assert power.planned_on_these_tasks(58, n, 4) <= 0.05 < power.planned_on_these_tasks(58, n - 1, 4)
    tasks = power.planned_tasks(3, 0.05, 4)
    assert power.planned_on_similar_tasks(tasks, 3, 4) <= 0.05 < power.planned_on_similar_tasks(tasks - 1, 3, 4)


@pytest.mark.parametrize("n", [1, 3])
def test_a_study_of_the_advised_size_settles_the_difference(n):
    def pilot(tasks):
        random = np.random.RandomState(4)
        return independent_samples(Passes(random.binomial(n, 0.5, tasks), n), Passes(random.binomial(n, 0.5, tasks), n))

    assert 0.7 <= share_found(on_these_tasks, 200, power.samples_needed(pilot(200), n, 0.05), 0.05) <= 0.92
    assert 0.7 <= share_found(on_similar_tasks, power.tasks_needed(pilot(2000), 0.05), n, 0.05) <= 0.92


def test_paired_samples_are_weighed_by_those_that_changed():
    many_alike = inference.paired_samples([4, 3, 3], [0, 1, 0], [100, 100, 100])
    assert direction(on_these_tasks(many_alike)) == "better"
    assert (
        direction(on_these_tasks(inference.paired_samples([4, 3, 3], [0, 1, 0], [4, 4, 4], copies=True))) == "not_shown"
    )
