"""The suites that ship."""

import json
import re
from collections import Counter

import pytest

from coldpass.authoring.references import has_constant_answer, judge_mutants, reference_jobs
from coldpass.corpus.seal import read_sealed
from coldpass.project.load import sealed_suite
from judges import PROJECT, arm_named, judge_with
from projects import REPOSITORY

SIZES = {"starter": {"S": 16}, "core": {"S": 21, "M": 21, "L": 16}, "heldout": {"S": 7, "M": 9, "L": 4}}


def test_the_seal_holds():
    assert set(read_sealed(REPOSITORY)) >= set(SIZES)


@pytest.mark.parametrize("name", SIZES)
def test_sizes(name):
    suite = sealed_suite(PROJECT, name)
    assert Counter(task.tier for task in suite.tasks.values()) == SIZES[name]
    assert suite.heldout == (name == "heldout")
    assert name != "heldout" or sum(len(task.vectors) for task in suite.tasks.values()) >= 283
    for task in suite.tasks.values():
        assert len(task.vectors) >= 8
        assert len(task.modules) in ((2, 3, 4) if task.tier == "L" else (1,))
        assert not has_constant_answer(task)


def test_core_uses_all_five_effects_and_no_reference_touches_the_real_ones():
    core = sealed_suite(PROJECT, "core")
    effects = {"Files", "Env", "Clock", "Random", "Http"}
    used = [effects & {text for f in task.functions for text in f.params.values()} for task in core.tasks.values()]
    assert sum(map(bool, used)) >= 10
    assert set().union(*used) == effects
    real = r"\bopen\(|\b(import|from) (os|time|random|socket)\b|\.(now|today|random)\(|new Date\(\)"
    for name in SIZES:
        assert not re.search(real, json.dumps(sealed_suite(PROJECT, name).references).replace("\\n", " "))


@pytest.mark.parametrize("arm", ["python", "typescript", "starlark"])
@pytest.mark.parametrize("name", SIZES)
def test_every_task_has_a_green_reference(name, arm):
    suite = sealed_suite(PROJECT, name)
    jobs = reference_jobs(suite, suite.select(), {arm: arm_named(arm)})
    assert len(jobs) == len(suite.tasks)
    with judge_with(arm_named(arm)) as judge:
        verdicts = dict(judge.pool.verdicts((job.task.id, job) for job in jobs))
    assert {task: verdict.feedback for task, verdict in verdicts.items() if verdict.outcome != "pass"} == {}


@pytest.mark.parametrize(
    "name", ["starter", *(pytest.param(name, marks=pytest.mark.slow) for name in ("core", "heldout"))]
)
def test_the_vectors_kill_the_mutants(name):
    suite, arm = sealed_suite(PROJECT, name), arm_named("python", cpu_seconds=1)
    with judge_with(arm) as judge:
        killed = [
            one[-1] for one in judge_mutants(judge.pool, name, reference_jobs(suite, suite.select(), {"python": arm}))
        ]
    assert sum(killed) >= 0.95 * len(killed) > 0


@pytest.mark.parametrize(
    ("name", "file", "size"), [("core", "core", 58), ("core", "core-mended", 18), ("heldout", "heldout", 20)]
)
def test_answers_written_from_the_prompts_alone_pass(name, file, size):
    tasks = sealed_suite(PROJECT, name).tasks
    lines = map(json.loads, (REPOSITORY / f"tests/corpus/blind/{file}.jsonl").read_bytes().splitlines())
    with judge_with(arm_named("python")) as judge:
        outcomes = {line["task_id"]: judge(line["reply"], tasks[line["task_id"]]).outcome for line in lines}
    assert Counter(outcomes.values()) == {"pass": size}
