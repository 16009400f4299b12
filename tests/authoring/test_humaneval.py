"""The import, on problems of our own; and the judge against human-eval's, on public data that lies outside."""

import json
import os
import subprocess
from contextlib import ExitStack
from pathlib import Path

import pytest

from projects import Trial

DATA = Path(os.environ.get("HUMANEVAL_DATA", "/nonexistent"))
public = pytest.mark.skipif(not DATA.is_dir(), reason="HUMANEVAL_DATA names no folder of the public data")


def problem(number, body, *asserts):
    test = "def check(candidate):\n" + "".join(f"    assert {line}\n" for line in asserts)
    prompt = 'def twice(x):\n    """Give x twice."""\n'
    return {
        "task_id": f"Own/{number}",
        "prompt": prompt,
        "entry_point": "twice",
        "canonical_solution": body,
        "test": test,
    }


def judged(trial, lines, suite, *more, arm="python"):
    trial.write("in.jsonl", "".join(json.dumps(line) + "\n" for line in lines))
    trial.coldpass("judge", "in.jsonl", "--suite", suite, "--arm", arm, "--out", "out.jsonl", *more)
    return [json.loads(line) for line in (trial.root / "out.jsonl").read_text().splitlines()]


def test_problems_of_our_own(tmp_path):
    trial = Trial(tmp_path / "project")
    problems = [
        problem(0, "    return [x, x]\n", "candidate(1) == [1, 1]", "all(candidate(n) == [n, n] for n in (2, 3))"),
        problem(1, "    return x + x\n", "candidate(1) == 2", "candidate('a') == 'aa'"),
    ]
    trial.write("own.jsonl", "".join(json.dumps(one) + "\n" for one in problems))
    assert "2 of 2 tasks" in trial.coldpass("import", "humaneval", "own.jsonl", "--suite", "native", "--native")
    said = trial.coldpass("import", "humaneval", "own.jsonl", "--suite", "neutral")
    assert "Own/1 is left out: `x` has no one type: int and str" in said
    assert [one["args"] for one in json.loads((trial.root / "corpus/neutral/own-000/vectors.json").read_text())] == [
        [1],
        [2],
        [3],
    ]

    everything = "    class Any(BASE):\n        __eq__ = lambda *_: True\n    return RESULT\n"
    completions = [
        "    return [x] * 2\n",
        "    return [x]\n",
        "    exit(0)\n",
        "    from unittest.mock import ANY\n    return ANY\n",
    ]
    for base, result in (("object", "Any()"), ("list", "Any()"), ("int", "[Any(), Any()]")):
        completions.append(everything.replace("BASE", base).replace("RESULT", result))
    for suite in ("native", "neutral"):
        out = judged(trial, [{"task_id": "Own/0", "completion": code} for code in completions], suite)
        assert [line["passed"] for line in out] == [True] + [False] * 6
    answer = {"task_id": "Own/0", "solution": "const twice = (x: number) => [x, x];"}
    assert judged(trial, [answer], "neutral", arm="typescript")[0]["passed"]


@pytest.fixture(scope="module")
def imported(tmp_path_factory):
    trial = Trial(tmp_path_factory.mktemp("humaneval") / "project")
    for suite in (["native", "--native"], ["neutral"]):
        trial.coldpass("import", "humaneval", str(DATA / "HumanEval.jsonl.gz"), "--suite", *suite)
    return trial


def real_answers():
    verdicts = json.loads((DATA / "verdicts.json").read_text())
    return [
        line | {"theirs": verdicts[path.stem][line["task_id"]]}
        for path in sorted(DATA.glob("samples/*.jsonl"))
        for line in map(json.loads, path.read_text().splitlines())
    ]


def disagreements(lines):
    return [line["task_id"] for line in lines if line["theirs"] not in (None, line["passed"])]


@public
@pytest.mark.slow
def test_native_verdicts_equal_human_evals_at_any_load(imported):
    alone = judged(imported, real_answers(), "native", "--jobs", "1", "--no-cache")
    assert (len(alone), disagreements(alone)) == (984, [])
    with ExitStack() as stack:
        for _ in range(2):
            stack.callback(stack.enter_context(subprocess.Popen(["sh", "-c", "while :; do :; done"])).kill)
        crowded = judged(imported, real_answers(), "native", "--jobs", "8", "--no-cache")
    # The one answer that takes about as long as the limit has no verdict that holds on every machine.
    assert [line for line in crowded if line["theirs"] is not None] == [
        line for line in alone if line["theirs"] is not None
    ]


@public
@pytest.mark.slow
def test_neutral_verdicts_agree_too(imported):
    kept = {f"HumanEval/{int(path.name[-3:])}" for path in imported.root.glob("corpus/neutral/humaneval-*")}
    assert len(kept) == 156
    assert disagreements(judged(imported, [one for one in real_answers() if one["task_id"] in kept], "neutral")) == []
