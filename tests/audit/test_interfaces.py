"""What programs build on: the Python API and --json."""

import csv
import json
import subprocess
import sys

import pytest

import coldpass
from projects import fake_model
from publishing import TASKS


def test_a_runs_attempts_are_plain_rows(publisher, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    run = coldpass.load_run(publisher.first, texts=True)
    assert run.summary == json.loads((publisher.first / "summary.json").read_text())
    with (publisher.first / "attempts.csv").open() as file:
        table = list(csv.DictReader(file))
    assert [row["reply_key"] for row in run.attempts] == [row["reply_key"] for row in table]
    assert list(run.attempts[0]) == [*table[0], "reply", "feedback"]
    assert {type(value) for row in run.attempts for value in row.values()} <= {str, int, float, bool, type(None)}
    assert sum(row["passed"] for row in run.attempts) == 4
    publisher.edit("runs/published/first/verdicts-1.jsonl", '"outcome":"wrong"', '"outcome":"pass"')
    with pytest.raises(coldpass.Problem, match="has been edited"):
        coldpass.load_run(publisher.first)


def test_a_reply_is_judged_from_any_folder(publisher, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    code = "def boxes_needed(items, per_box):\n    return -(-items // per_box)\n"
    asked = {"suite": "cases", "task": "boxes-needed", "arm": "python", "project": publisher.root}
    right = coldpass.judge_reply(f"```\n{code}```", **asked)
    assert right == {"passed": True, "outcome": "pass", "feedback": "", "candidate": {"solution.py": code}}
    assert coldpass.judge_reply(code.replace("-(-", "("), **asked)["outcome"] == "wrong"
    assert coldpass.judge_reply("No.", suite="conformance", task="basics", arm="python")["outcome"] == "no_code"
    with pytest.raises(coldpass.Problem, match="has no task other"):
        coldpass.judge_reply(code, **asked | {"task": "other"})


def test_json_is_all_that_standard_output_holds(publisher):
    def result(*arguments, status=0):
        argv = ["coldpass", *arguments, "--json"]
        done = subprocess.run(argv, cwd=publisher.root, env=publisher.environment(), capture_output=True, text=True)
        assert done.returncode == status, done.stderr
        return json.loads(done.stdout)

    chosen = [*fake_model(publisher.server), "suite=cases", "arm=[starlark,python]", "card=none", "n=2", TASKS]
    publisher.gain_f_strings()
    run = result("run", *chosen)
    assert (run["summary"], run["new"]) == (publisher.summary, 0)
    assert result("plan", *chosen)["total"]["needed"] == 0
    assert len(result("rejudge", "first", "--check", status=1)["flips"]) == 4
    cells = {cell["new"]: cell for cell in result("compare", "first", "current")["moved"]["cells"]}
    assert cells["starlark-none"]["flips"]["pass_at_1"] == {"is-weekend": [[0, 2], [2, 2]]}
    assert result("verify", "first")["verified"]
    assert len(result("show", "is-weekend")["samples"]) == 4
    assert result("tasks")["tasks"][0]["last_measured"] == "first"
    assert result("check", "--suite", "cases", "--arm", "python")["suites"]["cases"]["references_passed"] == 5
    assert result("gc")["replies"] == 0
    assert result("doctor", "python")["ready"]
    publisher.coldpass("pin", "boxes-needed", "--cell", "python", "--name", "boxes")
    assert result("replay")["pins"] == {"boxes": {"holds": True, "why": "", "todo": False}}
    publisher.write("answers.jsonl", '{"task_id": "is-weekend", "reply": "No."}')
    judged = result("judge", "answers.jsonl", "--suite", "cases", "--arm", "python", "--out", "out.jsonl")
    assert judged["outcomes"] == {"no_code": 1}


def test_help_imports_nothing_heavy():
    code = "import sys; from coldpass.cli.main import app; app(['--help'], standalone_mode=False); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert "Usage:" in loaded
    assert not {"anthropic", "openai", "dvc", "hydra", "numpy", "distributed"} & {*loaded.splitlines()[-1].split()}


def test_an_ascii_locale_crashes_nothing(publisher):
    assert "\\u2013" in publisher.coldpass("compare", "first", "current", PYTHONIOENCODING="ascii")
