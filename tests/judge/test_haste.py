"""Where only the outcome and the feedback are wanted, the first vector that fails settles both."""

import json

import pytest
from msgspec.structs import replace

from coldpass.judge.job import Job
from coldpass.sandbox.box import Sandbox
from coldpass.verdicts.jobs import job_for
from coldpass.verdicts.jsonl import hastily, told
from judges import arm_named, cases, judge_with


@pytest.fixture(scope="module")
def judge():
    with judge_with(arm_named("python", cpu_seconds=20)) as judge:
        yield judge


@pytest.fixture
def runs(monkeypatch):
    """How each command has ended."""
    ends = []
    run = Sandbox.run
    monkeypatch.setattr(Sandbox, "run", lambda *args, **more: ends.append(run(*args, **more)) or ends[-1])
    return ends


def job(second_call, later_calls):
    """An answer that is right at its first call."""
    task = cases().tasks["boxes-needed"]
    code = f"""
import os, time
def boxes_needed(*arguments):
    if list(arguments) == {json.dumps(task.vectors[0].args)}:
        return {task.vectors[0].expect}
    if list(arguments) == {json.dumps(task.vectors[1].args)}:
        {second_call}
    {later_calls}
"""
    made = job_for(f"```python\n{code}```", task, arm_named("python", cpu_seconds=20))[1]
    assert isinstance(made, Job)
    return made


@pytest.mark.parametrize("second_call", ["return -1", "raise KeyError(1)", "os._exit(3)", "time.sleep(0.3); return -1"])
def test_an_endless_call_after_a_failure_is_not_waited_for(judge, runs, second_call):
    whole = judge.pool.judge.verdict(job(second_call, "return 0"))
    hasty = judge.pool.judge.verdict(hastily(job(second_call, "while True: pass")))
    assert told(hasty) == told(whole)
    assert hasty == replace(whole, results=whole.results[:2])
    assert max(ended.cpu_seconds for ended in runs) < 20


def test_a_slow_right_answer_is_waited_for(judge):
    task = cases().tasks["boxes-needed"]
    right = cases().references[task.id]["python"]["solution.py"]
    slow = (
        f"{right}\nimport time\nquick = boxes_needed\nboxes_needed = lambda *args: time.sleep(0.08) or quick(*args)\n"
    )
    made = Job(task, {"solution.py": slow}, arm_named("python", cpu_seconds=20))
    verdict = judge.pool.judge.verdict(hastily(made))
    assert (verdict.outcome, len(verdict.results)) == ("pass", len(task.vectors))


def test_a_deadlock_gets_the_verdict_of_any_timeout(judge):
    verdict = judge.pool.judge.verdict(job("import threading; threading.Event().wait()", "return 0"))
    assert [result.outcome for result in verdict.results[:3]] == ["pass", "timeout", "timeout"]
    assert verdict.feedback.endswith("failed:\nIt did not finish within 20 seconds.")
