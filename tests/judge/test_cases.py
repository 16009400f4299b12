import json

import pytest

from judges import arm_named, cases, judge_with
from projects import CASES

LINES = [
    pytest.param(arm, case, id=f"{arm}: {case['why']}")
    for arm in ("python", "typescript")
    for case in map(json.loads, (CASES / f"{arm}.jsonl").read_text().splitlines())
]


@pytest.fixture(scope="module")
def judges():
    with (
        judge_with(arm_named("python", cpu_seconds=1)) as python,
        judge_with(arm_named("typescript", cpu_seconds=1)) as typescript,
    ):
        yield {"python": python, "typescript": typescript}


def test_all_cases_are_here():
    assert len(LINES) == 57


@pytest.mark.parametrize(("arm", "case"), LINES)
def test_case(judges, arm, case):
    verdict = judges[arm](case["reply"], cases().tasks[case["task_id"]])
    assert verdict.outcome == case["expect"], verdict.feedback
    assert bool(verdict.feedback) == (verdict.outcome != "pass")
