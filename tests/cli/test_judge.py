import gzip
import json

import pytest

from projects import Trial

RIGHT = "def boxes_needed(items, per_box):\n    return -(-items // per_box)\n"
LINES = [
    {"task_id": "boxes-needed", "reply": f"```py\n{RIGHT}```", "model": "Zoë\u2028"},
    {"task_id": "boxes-needed", "solution": RIGHT.replace("-(-", "(")},
    {"task_id": "boxes-needed", "solution": RIGHT},
    {"task_id": "is-weekend", "reply": ""},
]


@pytest.fixture(scope="module")
def trial(tmp_path_factory):
    return Trial(tmp_path_factory.mktemp("judge") / "project")


def judge(trial, file, *more, ok=True):
    return trial.coldpass("judge", file, "--suite", "cases", "--arm", "python", "--out", "out.jsonl", *more, ok=ok)


def test_answers_as_they_are_really_saved_come_back_in_order_and_are_judged_once(trial):
    text = "\ufeff" + "\r\n\r\n".join(json.dumps(line, ensure_ascii=False) for line in LINES)
    (trial.root / "in.jsonl").write_bytes(text.encode())
    (trial.root / "in.jsonl.gz").write_bytes(gzip.compress(text.encode()))
    for file, more, computed in (("in.jsonl", [], 2), ("in.jsonl.gz", [], 0), ("in.jsonl", ["--no-cache"], 2)):
        assert f"Verdicts computed: {computed}." in judge(trial, file, *more)
        out = [json.loads(line) for line in (trial.root / "out.jsonl").read_text().splitlines()]
        assert [line["outcome"] for line in out] == ["pass", "wrong", "pass", "no_code"]
        assert [line["passed"] for line in out] == [True, False, True, False]
        assert all(given.items() < line.items() for given, line in zip(LINES, out, strict=True))
        assert out[1]["feedback"] == "boxes_needed(1, 6) returned 0, but it should return 1."


def test_every_bad_line_is_named_before_any_judging(trial):
    trial.write("out.jsonl", "kept")
    bad = ["{", '{"task_id": "nope", "reply": ""}', '{"task_id": "is-weekend"}', "[" * 100_000]
    bad += [json.dumps({"task_id": "is-weekend", "reply": "x" * (2**20 + 1)})]
    trial.write("bad.jsonl", "\n".join([json.dumps(LINES[0]), "", *bad]))
    said = judge(trial, "bad.jsonl", ok=False)
    for cause in (
        "3: this is not JSON",
        "4: the suite cases has no task 'nope'",
        "5: give text",
        "6: ",
        "7: an answer",
    ):
        assert f"bad.jsonl:{cause}" in said
    assert (trial.root / "out.jsonl").read_text() == "kept"


def test_a_damaged_verdict_is_named_and_not_used(trial):
    trial.write("wrong.jsonl", json.dumps({"task_id": "name-badge", "solution": "def name_badge(name): return 'own'"}))
    judge(trial, "wrong.jsonl")
    [entry] = [path for path in trial.root.glob("runs/store/verdicts/*/*") if "own" in path.read_text()]
    entry.write_text(entry.read_text().replace('"wrong"', '"pass"'))
    assert f"{entry.resolve()} is damaged" in judge(trial, "wrong.jsonl")
    assert json.loads((trial.root / "out.jsonl").read_text())["outcome"] == "wrong"
