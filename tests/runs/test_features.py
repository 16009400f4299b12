"""A task's features and its tier XL, through a whole run."""

import pytest

from coldpass.errors import Problem
from projects import CASES, Trial
from toys import model

LABELS = {"name-badge": "[text, ownership]", "is-weekend": "[ownership]", "mean-reading": "[floats]"}
CHOSEN = ("suite=cases", "arm=[starlark,python]", "card=none", f"tasks=[{','.join(LABELS)}]", "repair=off")


def answer(messages):
    """Right in Python. In Starlark, right only about the badge."""
    asked = messages[1]["content"]
    if "Starlark" in asked:
        return "```\ndef name_badge(name):\n    return '[' + name + ']'\n```"
    task = next(task for task in LABELS if task.replace("-", "_") in asked or task == "mean-reading")
    return f"```\n{(CASES / 'suite' / task / 'reference/python/solution.py').read_text()}```"


def label(trial):
    for task, features in LABELS.items():
        trial.edit(f"corpus/cases/{task}/task.yaml", "category:", f"features: {features}\ncategory:")
    trial.seal()


def test_features_buy_nothing_and_show_where_a_language_fails(tmp_path, monkeypatch):
    trial = Trial(tmp_path / "project")
    with model(trial, answer, monkeypatch) as run:
        run(*CHOSEN)
        trial.coldpass("publish", "before")
        calls = len(run.calls)
        label(trial)
        run(*CHOSEN)
        rows = [row for row in trial.summary["features"] if row["cell"] == "starlark-none"]
        figures = [(row["feature"], row["pass_at_1"]["rate"], row["baseline_pass_at_1"]["rate"]) for row in rows]
        assert figures == [("floats", 0, 1), ("ownership", 0.5, 1), ("text", 1, 1)]
        assert {row["baseline"] for row in rows} == {"python"}
        assert "pass@1 of python" in (trial.project.current / "report.md").read_text()
        assert '"tasks":3' in trial.coldpass("compare", "before", "current", "--json").replace(" ", "")

        run(*CHOSEN, "arm=[python,starlark]")
        assert {row["baseline"] for row in trial.summary["features"]} == {"python", None}

        samples = run(*CHOSEN, "features=[text,floats]")
        assert {sample.task for sample in samples} == {"name-badge", "mean-reading"}
        with pytest.raises(Problem, match="They have: floats, ownership, text"):
            run(*CHOSEN, "features=map")
        assert len(run.calls) == calls


def test_only_a_task_of_tier_xl_gets_the_longer_limit(tmp_path, monkeypatch):
    trial = Trial(tmp_path / "project")
    trial.edit("corpus/cases/name-badge/task.yaml", "tier: S", "tier: XL")
    trial.seal()
    with model(trial, lambda _: "No.", monkeypatch) as run:
        run("suite=cases", "arm=python", "tasks=[name-badge,is-weekend]", "model.max_tokens=100")
    limits = [("name_badge" in call["messages"][1]["content"], call["max_tokens"]) for call in run.calls]
    assert sorted(limits) == [(False, 100)] * 2 + [(True, 48000)] * 2
    trial.coldpass("publish", "long")
    trial.coldpass("verify", "long")
