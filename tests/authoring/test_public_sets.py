"""The importers on the public sets themselves, which lie outside the project."""

import json
import os
from pathlib import Path

import pytest

from coldpass.project.load import sealed_suite
from projects import Trial
from stubs import BODIES, failing_stubs
from toolchains import required

DATA = Path(os.environ.get("PUBLIC_SETS", "/nonexistent"))
SOURCES = {"humaneval": "evalplus/HumanEvalPlus.jsonl.gz", "mbpp": "evalplus/MbppPlus.jsonl.gz", "exercism": "exercism"}
pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(not (DATA / "evalplus").is_dir(), reason="PUBLIC_SETS names no folder of the public data"),
]


@pytest.fixture(scope="module")
def imported(tmp_path_factory):
    trial = Trial(tmp_path_factory.mktemp("public") / "project")
    for kind, source in SOURCES.items():
        trial.coldpass("import", kind, str(DATA / source), "--suite", kind)
    trial.tasks = [task for kind in SOURCES for task in sealed_suite(trial.project, kind).tasks.values()]
    return trial


def test_they_give_580_tasks(imported):
    assert len({task.question for task in imported.tasks}) >= 580


def test_our_verdicts_agree_with_evalplus(imported):
    kept = {alias for task in imported.tasks for alias in task.aliases}
    agreed = []
    for path in sorted(DATA.glob("evalplus/results/*.json")):
        results = json.loads(path.read_text())["eval"]
        answers = [answer for task, answers in results.items() if task in kept for answer in answers]
        imported.write("in.jsonl", "".join(json.dumps(answer) + "\n" for answer in answers))
        suite = path.name.partition("-")[0]
        imported.coldpass("judge", "in.jsonl", "--suite", suite, "--arm", "python", "--out", "out.jsonl")
        for line in map(json.loads, (imported.root / "out.jsonl").read_text().splitlines()):
            agreed.append(line["passed"] == (line["base_status"] == line["plus_status"] == "pass"))
    print(f"{sum(agreed)} of {len(agreed)} verdicts agree")
    assert len(agreed) > 900
    assert sum(agreed) / len(agreed) >= 0.985


@pytest.mark.parametrize("name", BODIES)
def test_a_stub_of_each_task_compiles_and_is_called_or_the_task_is_left_out(imported, name):
    arm = required(name)
    taken = [task for task in imported.tasks if not arm.cannot_take(task)]
    assert len(taken) > 550
    assert failing_stubs(arm, taken) == []
