"""The suite wide passes the checks that `coldpass draft` makes, and every bundled arm can express it and large."""

import json
from collections import Counter

import pytest

from coldpass.authoring import quality
from coldpass.authoring.likeness import Likeness
from coldpass.authoring.references import judge_mutants, reference_jobs
from coldpass.corpus.files import FEATURES
from coldpass.corpus.parse import by_folder
from coldpass.corpus.seal import read_suite
from coldpass.project.load import sealed_suite
from coldpass.runs.prompts import speaks_of_rejecting
from judges import PROJECT, arm_named, judge_with
from projects import REPOSITORY
from stubs import BODIES, failing_stubs
from toolchains import required


@pytest.fixture(scope="module")
def wide():
    return sealed_suite(PROJECT, "wide")


def test_it_is_spread_over_tiers_and_features(wide):
    assert Counter(task.tier for task in wide.tasks.values()) == {"S": 124, "M": 131, "L": 45}
    features = Counter(feature for task in wide.tasks.values() for feature in task.features)
    assert set(features) == set(FEATURES)
    assert min(features.values()) >= 15


def test_no_task_can_be_guessed(wide):
    for task in wide.tasks.values():
        assert len(task.vectors) >= quality.FEWEST_VECTORS, task.id
        assert quality.stock_answer_that_passes(task) is None, task.id
        assert not quality.gives_vectors_away(task), task.id
        assert any(vector.rejects for vector in task.vectors) == speaks_of_rejecting(task.ticket), task.id


def test_no_task_is_a_near_copy():
    known = Likeness()
    for suite in ("starter", "core", "heldout", "wide", "large"):
        for task, files in by_folder(read_suite(REPOSITORY, suite)).items():
            assert suite not in ("wide", "large") or known.original_of(files) is None, task
            known.add(task, files)


def test_every_reference_passes(wide):
    arm = arm_named("python")
    with judge_with(arm) as judge:
        jobs = reference_jobs(wide, wide.select(), {"python": arm})
        outcomes = [verdict.outcome for _, verdict in judge.pool.verdicts((None, job) for job in jobs)]
    assert outcomes == ["pass"] * 300


@pytest.mark.slow
def test_the_vectors_of_every_tenth_task_kill_the_mutants(wide):
    arm = arm_named("python", cpu_seconds=1)
    with judge_with(arm) as judge:
        jobs = reference_jobs(wide, wide.select()[::10], {"python": arm})
        killed = [killed for *_, killed in judge_mutants(judge.pool, "wide", jobs)]
    assert sum(killed) >= 0.95 * len(killed) > 0


@pytest.mark.parametrize(
    ("suite", "file", "arm", "size"),
    [
        ("wide", "wide", "python", 300),
        ("large", "large", "python", 12),
        pytest.param("wide", "wide-go", "go", 40, marks=pytest.mark.slow),
    ],
)
def test_answers_written_from_the_prompts_alone_pass(suite, file, arm, size):
    tasks = sealed_suite(PROJECT, suite).tasks
    lines = map(json.loads, (REPOSITORY / f"tests/corpus/blind/{file}.jsonl").read_bytes().splitlines())
    with judge_with(required(arm)) as judge:
        outcomes = {line["task_id"]: judge(line["reply"], tasks[line["task_id"]]).outcome for line in lines}
    assert Counter(outcomes.values()) == {"pass": size}


@pytest.mark.slow
@pytest.mark.parametrize("name", BODIES)
def test_a_stub_of_each_task_compiles_and_is_called(wide, name):
    arm = required(name)
    tasks = [*wide.tasks.values(), *sealed_suite(PROJECT, "large").tasks.values()]
    assert [task.id for task in tasks if arm.cannot_take(task)] == []
    assert failing_stubs(arm, tasks) == []
