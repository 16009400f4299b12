import json

import pytest

from judges import all_cases, arm_named, cases, for_arm, judge_by_name, judge_with
from projects import CASES

LINES = [
    pytest.param(arm, case, id=f"{arm}: {case['why']}")
    for arm in ("python", "typescript")
    for case in map(json.loads, (CASES / f"{arm}.jsonl").read_text().splitlines())
]
REPLIES = [
    for_arm(case["arm"], case, id=case["kind"])
    for case in map(json.loads, (CASES / "replies.jsonl").read_text().splitlines())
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
    assert len(REPLIES) == 29


@pytest.mark.parametrize(("arm", "case"), LINES)
def test_case(judges, arm, case):
    verdict = judges[arm](case["reply"], cases().tasks[case["task_id"]])
    assert verdict.outcome == case["expect"], verdict.feedback
    assert bool(verdict.feedback) == (verdict.outcome != "pass")


@pytest.fixture(scope="module")
def judge():
    with judge_by_name() as judge:
        yield judge


@pytest.mark.parametrize(("arm", "case"), REPLIES)
def test_reply(judge, arm, case):
    tries = 6 if case["expect"] == "stable" else 1
    verdicts = [judge(arm, case["reply"], all_cases()[case["task_id"]]) for _ in range(tries)]
    assert len({(verdict.outcome, verdict.feedback) for verdict in verdicts}) == 1
    assert case["expect"] in ("stable", verdicts[0].outcome), verdicts[0].feedback
