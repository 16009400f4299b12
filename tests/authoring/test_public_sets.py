"""The importers on the public sets themselves, which lie outside the project."""

import json
import os
import re
from pathlib import Path

import pytest
from msgspec.structs import replace

from coldpass.arms.render import signatures
from coldpass.judge.job import Job
from coldpass.project.load import sealed_suite
from coldpass.records.tasks import NeutralTask
from judges import judge_with
from projects import REPOSITORY, Trial
from toolchains import required

DATA = Path(os.environ.get("PUBLIC_SETS", REPOSITORY.parent / "shared/data"))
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


BODIES = {
    "python": (r"(?m)^def .*:$", r"\g<0> raise ValueError"),
    "starlark": (r"(?m)^def .*:$", r"\g<0> fail('stub')"),
    "typescript": (r"(?m)^export function .*$", r"\g<0> { throw new Error(); }"),
    "go": (r"(?m)^func .*$", r"\g<0> { panic(0) }"),
    "rust": (r"(?m)^pub fn .*$", r"\g<0> { panic!() }"),
    "csharp": (r"(?m)^    public static .*\)$", r"\g<0> => throw new System.Exception();"),
    "vera": (
        r"(?m)^public fn (\w+)\((.*)-> .*\)$",
        lambda match: (
            f"{match[0]} requires(false) ensures(true) effects(<Diverge>) {{ {match[1]}({slots(match[2])}) }}"
        ),
    ),
}
"""What turns a signature into a function that rejects every input."""


def slots(parameters):
    return ", ".join(f"{kind}.0" for kind in re.findall(r"(@.*?) /\*", parameters))


def batches(tasks, size=60):
    """Tasks with no name in common, so that one compiler run can take them all."""
    groups = []
    for task in tasks:
        names = {name.lower().replace("_", "") for name in (*task.records, *(f.name for f in task.functions))}
        group = next((group for group in groups if len(group[1]) < size and not names & group[0]), None)
        if group is None:
            groups.append(group := (set(), []))
        group[0].update(names)
        group[1].append(task)
    return [members for _, members in groups]


def merged(tasks):
    """One task with the functions of all, and the smallest vector of each."""
    vectors = []
    for task in tasks:
        for function in task.functions:
            own = [vector for vector in task.vectors[:20] + task.vectors[-20:] if vector.call == function.name]
            own = own or [vector for vector in task.vectors if vector.call == function.name]
            vectors.append(replace(min(own, key=lambda vector: len(repr(vector))), expect=None, rejects=True))
    return NeutralTask(
        id=tasks[0].id,
        question=" ".join(task.id for task in tasks),
        tier="S",
        category="",
        ticket="",
        functions=[function for task in tasks for function in task.functions],
        records={name: fields for task in tasks for name, fields in task.records.items()},
        vectors=vectors,
    )


@pytest.mark.parametrize("name", BODIES)
def test_a_stub_of_each_task_compiles_and_is_called_or_the_task_is_left_out(imported, name):
    arm = required(name)
    taken = [task for task in imported.tasks if not arm.cannot_take(task)]
    assert len(taken) > 550

    def failures(tasks):
        task = merged(tasks)
        files = {path: re.sub(*BODIES[name], code) for path, code in signatures(arm, task).items()}
        verdict = judge.pool.judge.verdict(Job(task, files, arm))
        if verdict.outcome == "pass":
            return []
        if len(tasks) == 1:
            return [f"{task.id}: {verdict.outcome}: {verdict.feedback[:400]}"]
        return failures(tasks[: len(tasks) // 2]) + failures(tasks[len(tasks) // 2 :])

    with judge_with(arm) as judge:
        assert [failure for batch in batches(taken) for failure in failures(batch)] == []
