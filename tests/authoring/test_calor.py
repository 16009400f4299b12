import json
import os
from pathlib import Path

import pytest

from coldpass.authoring.imports.calor import import_calor
from coldpass.corpus.load import load_suite
from coldpass.errors import Problem
from coldpass.runs.prompts import ticket_prompt
from judges import arm_named, judge_with
from projects import REPOSITORY, Trial, fake_model
from servers import serve
from toolchains import required

PROMPT = "Write a public function named HalfOf that halves n. Input must be less than 8."
CASES = [{"input": [2], "expected": 1}, {"input": [8], "expected": 4}, {"input": [0], "expected": 0}]
TASK = {
    "id": "half-001",
    "category": "halves",
    "prompt": PROMPT,
    "testCases": [*CASES, {"input": [9], "expectsContractViolation": True}],
    "scoring": {"compilation": 0.2, "testCases": 0.8},
    "expectedSignature": {"functionName": "HalfOf", "parameterTypes": ["int"], "returnType": "int"},
    "tags": [],
}


def manifest(path, *tasks, encoding="utf-8"):
    path.write_text(json.dumps({"tasks": tasks}, indent=1), encoding=encoding, newline="\r\n")
    return path


def test_the_import_says_what_it_drops_and_what_is_odd(tmp_path):
    strange = TASK | {"id": "b", "testCases": [{"input": ["two"], "expected": 1}]}
    tasks = [TASK, strange, TASK | {"id": "../c"}, TASK, {"id": "d"}]
    imported = import_calor(manifest(tmp_path / "tasks.json", *tasks, encoding="utf-8-sig"))
    content, notes, total = imported.files("calor"), imported.notes, imported.total
    assert (list(load_suite("s", content).tasks), total) == (["half-001"], 5)
    due = ["expects success on 8", "which is no int", "name a folder", "another task's", "`category`", "0.2", "tags"]
    assert [word in note for word, note in zip(due, notes, strict=True)] == [True] * 7
    (tmp_path / "list.json").write_text("[]")
    with pytest.raises(Problem, match="no list `tasks`"):
        import_calor(tmp_path / "list.json")


def test_from_a_manifest_to_a_report(tmp_path):
    project = Trial(tmp_path / "project")
    project.coldpass("import", "calor", str(manifest(tmp_path / "tasks.json", TASK)), "--suite", "half")
    assert "no reference, so nothing shows that they can be passed" in project.coldpass("check", "--suite", "half")
    python = (
        "class Halves:\n    def half_of(self, size):\n        assert size < 8, 'size is too large'\n        return 1"
    )

    def answer(messages):
        assert messages[1]["content"] == PROMPT + "\n"
        return f"```\n{python}\n```" if "Python" in messages[0]["content"] else "No."

    with serve(answer) as server:
        chosen = ["suite=half", "arm=[python,starlark]", "card=none", "n=1", "repair=off", *fake_model(server)]
        assert "undefined (starlark-none scores 0)" in project.coldpass("run", *chosen)
        cell, ratio = project.summary["cells"]["python"], project.summary["ratios"][0]
        assert cell["score"]["rate"] == cell["categories"]["halves"]["score"]["rate"] == 0.7
        assert (ratio["ratio"], ratio["low"], ratio["high"]) == (None, None, None)
        counts = {name: (one["passed"], one["total"]) for name, one in cell["safety"].items() if isinstance(one, dict)}
        assert counts == {"rejected": (1, 1), "names_parameter": (1, 1), "wrongly_rejected": (1, 3)}
        assert project.summary["cells"]["starlark-none"]["safety"]["not_run"] == 1

        assert "0 new" in project.coldpass("run", *chosen, "score.compiles=0", "score.vectors=1")
        assert project.summary["cells"]["python"]["score"]["rate"] == 0.5
        assert "add up to 1" in project.coldpass("run", *chosen, "score.compiles=0.5", ok=False)


@pytest.mark.slow
@pytest.mark.parametrize("name", ["vera", "csharp"])
def test_answers_written_from_the_prompt_alone_pass(name):
    data = real_manifests()
    suites = {
        one: load_suite(one, import_calor(data / f"task-manifest-{one}.json").files("calor"))
        for one in ("neutral", "safety")
    }
    vectors = [[vector for task in suite.tasks.values() for vector in task.vectors] for suite in suites.values()]
    assert [(len(found), sum(one.rejects for one in found)) for found in vectors] == [(213, 0), (137, 32)]
    lines = [json.loads(line) for line in (REPOSITORY / "tests/authoring/calor-answers.jsonl").read_text().splitlines()]
    with judge_with(required(name)) as judge:
        verdicts = [
            judge(one["reply"], suites[one["suite"]].tasks[one["task_id"]]) for one in lines if one["arm"] == name
        ]
    assert [(verdict.outcome, verdict.feedback) for verdict in verdicts] == [("pass", "")] * 20
    assert all(result.on_purpose for verdict in verdicts for result in verdict.results if result.bad_input)


def test_nulls_characters_and_a_prompt_for_each_language(tmp_path):
    signature = {"functionName": "First", "parameterTypes": ["string", "int[]"], "returnType": "char"}
    cases = [{"input": ["ab", []], "expected": "a"}, {"input": [None, [1]], "expected": "\0"}]
    prompts = {"starlark": "Write First in Starlark.", "python": "Write First in Python."}
    source = {"id": "a", "category": "c", "prompts": prompts, "testCases": cases, "expectedSignature": signature}
    imported = import_calor(manifest(tmp_path / "tasks.json", source))
    task = load_suite("s", imported.files("calor")).tasks["a"]
    assert (task.functions[0].params, task.functions[0].returns) == ({"arg1": "str?", "arg2": "list[int]"}, "str")
    assert [ticket_prompt(task, arm_named(name)) for name in prompts] == [f"{text}\n" for text in prompts.values()]
    assert arm_named("typescript").cannot_take(task) == "it has tickets only for python, starlark"
    assert "a prompt of their own" in imported.notes[0]


def real_manifests():
    """The manifests are not ours to ship, so this needs them in CALOR_DATA."""
    data = Path(os.environ.get("CALOR_DATA", "/nonexistent"))
    if not data.is_dir():
        pytest.skip("set CALOR_DATA to the folder of Calor's manifests")
    return data


def test_every_real_manifest_imports_as_the_manual_says():
    page = (REPOSITORY / "docs/calor.md").read_text()
    paths = sorted(real_manifests().glob("task-manifest*.json"))
    assert len(paths) == 5
    for path in paths:
        imported = import_calor(path)
        vectors = [
            vector for task in load_suite("s", imported.files("calor")).tasks.values() for vector in task.vectors
        ]
        rejected = sum(vector.rejects for vector in vectors)
        assert f"| `{path.name}` | {imported.total} of {imported.total} | {len(vectors)} | {rejected} |" in page
        assert imported.size == imported.total


@pytest.mark.slow
def test_csharp_takes_a_null_and_a_char():
    tasks = load_suite("s", import_calor(real_manifests() / "task-manifest-correctness.json").files("calor")).tasks
    code = """public static class Texts {
        public static char SafeCharAt(string s, int i) => s == null || i < 0 || i >= s.Length ? '\\0' : s[i];
        public static int CountChar(string s, char c) => s == null ? 0 : s.Count(each => each == c);
    }"""
    with judge_with(required("csharp")) as judge:
        assert [judge(f"```csharp\n{code}\n```", tasks[name]).outcome for name in ("str-002", "str-004")] == [
            "pass"
        ] * 2
