import json
import math

import msgspec
import pytest

from coldpass.errors import Problem
from coldpass.measures.inference import Passes, independent_samples, on_similar_tasks
from coldpass.records.replies import Usage
from coldpass.records.runs import ArmFacts
from coldpass.report.write import write_report
from made_up import cell, made_up, report

GRID = {"a": {"t1": "P CP CR", "t2": "WW P TT"}, "b": {"t1": "P P P", "t2": "XP NN P"}}


def row(words, prefix="t"):
    return {f"{prefix}{number:02}": word for number, word in enumerate(words)}


def texts(folder):
    return {path.name: path.read_text() for path in folder.glob("*.*")}


def test_rates_and_files(tmp_path):
    summary = report(tmp_path, GRID)
    a, b = summary["cells"].values()
    assert set(texts(tmp_path)) == {
        *("summary.json", "metrics.json", "report.md", "report.html", "plot.svg", "attempts.csv")
    }
    assert [(c[m]["passed"], c[m]["total"]) for c in (a, b) for m in ("pass_at_1", "pass_at_2e")] == [
        *((2, 6), (3, 6), (4, 6), (5, 6))
    ]
    assert summary["format"] == 1 and a["pass_at_1_fix"] is None and a["pass_at_2_blind"] is None
    assert a["first_outcomes"] == {"pass": 2, "wrong": 1, "compile_error": 2, "truncated": 1}
    assert (a["cut_off"], a["refused"], b["cut_off"], b["refused"]) == (2, 0, 0, 1)
    assert [found["rate"] for found in a["pass_at_k"].values()] == pytest.approx([1 / 3, 2 / 3, 1])
    assert json.loads((tmp_path / "metrics.json").read_text()) == {
        "a": {"pass_at_1": 2 / 6, "pass_at_2e": 3 / 6},
        "b": {"pass_at_1": 4 / 6, "pass_at_2e": 5 / 6},
    }


def test_43_of_48_is_shown_with_its_interval(tmp_path):
    report(tmp_path, {"a": row(["P"] * 43 + ["W"] * 5)}, repair="off")
    assert "89.6% (77.8\N{EN DASH}95.5, 43/48)" in (tmp_path / "report.md").read_text()


def test_the_summary_does_not_depend_on_versions_or_the_folder(tmp_path):
    report(tmp_path / "one", GRID)
    report(tmp_path / "two", GRID)
    report(tmp_path / "new", GRID, coldpass="10.0", arms={arm: ArmFacts(arm, "tool 2", "ab" * 32) for arm in GRID})
    assert texts(tmp_path / "one") == texts(tmp_path / "two")
    assert texts(tmp_path / "one")["summary.json"] == texts(tmp_path / "new")["summary.json"]
    assert "tool 2" in texts(tmp_path / "new")["report.html"]


def no_second(samples):
    return [samples[0], msgspec.structs.replace(samples[1], attempts=[samples[1].first]), *samples[2:]]


def needless_second(samples):
    return [msgspec.structs.replace(samples[0], attempts=[samples[0].first, samples[1].second]), *samples[1:]]


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda samples: samples[:-1], "Sample 2 of t2 in b is missing"),
        (lambda samples: samples[1:], "Sample 0 of t1 in a is missing"),
        (lambda samples: samples[:6], "Sample 0 of t2 in a is missing"),
        (lambda samples: [], "Sample 0 of t1 in a is missing"),
        (lambda samples: [samples[0], *samples], "Sample 0 of t1 in a is there twice"),
        (lambda samples: [*samples, msgspec.structs.replace(samples[0], task="t9")], "t9 in a .* not one of the run's"),
        (no_second, "Sample 1 of t1 in a failed and has no attempt 2"),
        (needless_second, "a repair that was not due"),
    ],
)
def test_an_incomplete_run_has_no_rate(tmp_path, damage, message):
    run, samples = made_up(GRID)
    with pytest.raises(Problem, match=message):
        write_report(run, lambda: iter(damage(samples)), tmp_path)
    assert not texts(tmp_path)


def test_blind_repair_is_never_called_pass_at_2e(tmp_path):
    a = report(tmp_path, GRID, repair="blind")["cells"]["a"]
    assert a["pass_at_2e"] is None and a["pass_at_2_blind"]["passed"] == 3
    files = texts(tmp_path)
    assert not [name for name, text in files.items() if "pass@2e" in text]
    assert "pass_at_2e" not in files["metrics.json"] and "pass_at_2_blind" in files["metrics.json"]
    assert all("pass@2-blind" in files[name] for name in ("report.md", "report.html", "plot.svg"))


def test_without_repair_nothing_is_healed(tmp_path):
    summary = report(tmp_path, {"a": {"t": "P C"}}, repair="off")
    assert summary["cells"]["a"]["pass_at_2e"] is None
    assert (summary["errors"]["a"][0]["healed"], summary["errors"]["a"][0]["stacked"]) == (None, None)


def test_the_fixer_has_a_column_of_its_own(tmp_path):
    arms = {"a": ArmFacts("A", "1", "f", fixer=True), "b": ArmFacts("B", "1", "f")}
    a, b = report(tmp_path, {"a": {"t": "P FW CP"}, "b": {"t": "P P WW"}}, arms=arms)["cells"].values()
    assert [a[measure]["passed"] for measure in ("pass_at_1", "pass_at_2e", "pass_at_1_fix")] == [1, 2, 2]
    assert b["pass_at_1_fix"] is None


def test_cells_are_compared_only_on_tasks_that_both_ran(tmp_path):
    easy = row(["P"] * 20)
    summary = report(tmp_path, {"a": easy, "b": easy | row(["W"] * 40, "hard"), "c": {}}, repair="off")
    a, b, c = summary["cells"].values()
    assert a["pass_at_1"]["low"] > b["pass_at_1"]["high"]
    [found] = summary["differences"]
    assert (found["tasks"], found["difference"], found["separate"]) == (20, 0, False)
    assert len(a["left_out"]) == 40 and c["pass_at_1"] is None and c["tokens"]["input"] is None
    assert "| a | hard39 | needs floats |" in (tmp_path / "report.md").read_text()


def test_breakdowns(tmp_path):
    a = report(tmp_path, GRID, tiers={"t1": ("L", "dates"), "t2": ("S", "dates")})["cells"]["a"]
    assert [(tier, rates["pass_at_2e"]["passed"]) for tier, rates in a["tiers"].items()] == [("S", 1), ("L", 2)]
    assert a["categories"]["dates"]["pass_at_1"] == a["pass_at_1"]


def test_tokens_to_green_counts_what_the_failures_spent(tmp_path):
    rare, never = report(tmp_path, {"a": {"t": "P WW WW WW WW"}, "b": {"t": "WW WW WW WW WW"}})["cells"].values()
    assert rare["tokens"] == {"input": 900, "output": 90, "cache_read": None, "cache_write": None, "reasoning": None}
    assert (rare["tokens_to_green"], rare["prompt_tokens"], rare["cost_usd"]) == (990, 100, 0.9)
    assert never["tokens_to_green"] is None and never["cost_usd"] == math.fsum([0.1] * 10)


def test_a_partial_sum_is_no_total(tmp_path):
    def change(task, cell, index, number):
        gap = (cell, task, index) == ("a", "t1", 0)
        return {"usage": Usage(None, 5), "cost_usd": None} if gap else {"usage": Usage(9, 5, 4, 0, 2)}

    a, b = report(tmp_path, GRID, change=change)["cells"].values()
    assert a["tokens"] == {"input": None, "output": 50, "cache_read": None, "cache_write": None, "reasoning": None}
    assert (a["tokens_to_green"], a["prompt_tokens"], a["cost_usd"], a["unreported"]) == (None, None, None, 1)
    assert b["tokens"] == {"input": 72, "output": 40, "cache_read": 32, "cache_write": 0, "reasoning": 16}


def test_saturation(tmp_path):
    grid = {
        "a": {"all": "P P", "none": "WW CC", "late": "WP WW", "some": "P P"},
        "b": {"all": "P P", "none": "WW WW", "late": "WW WW", "some": "P WP"},
    }
    summary = report(tmp_path, grid, change=lambda task, cell, *_: {"text": "x"} if cell + task == "bnone" else {})
    assert (summary["always_passed"], summary["never_passed"]) == (["all"], ["none"])
    assert [found["identical"] for found in summary["cells"].values()] == [[], ["none"]]


def test_sections_are_ranked_with_intervals_that_allow_for_their_number(tmp_path):
    passes = {"a-full": 30, "a-x": 30, "a-y": 5, "a-z": 30}
    prompts = {"a-full": 500, "a-x": 200, "a-y": 450, "a-z": 480}
    summary = report(
        tmp_path,
        {name: row(["P"] * count + ["W"] * (40 - count)) for name, count in passes.items()},
        cells=[cell(name, without=name[-1].upper()) for name in ("a-x", "a-y", "a-z")],
        change=lambda task, cell, *_: {"usage": Usage(prompts[cell], 1)},
        repair="off",
    )
    ranked = summary["sections"]["a"]
    assert [(section["heading"], section["tokens"]) for section in ranked] == [("Y", 50), ("Z", 20), ("X", 300)]
    evidence = independent_samples(Passes([1] * 30 + [0] * 10, 1), Passes([1] * 5 + [0] * 35, 1))
    assert ranked[0]["effect"]["low"] == pytest.approx(on_similar_tasks(evidence, 3).low, abs=1e-6)
    assert [(section["effect"]["comparisons"], section["effect"]["primary"]) for section in ranked] == [(3, False)] * 3
    assert summary["differences"] == []
    assert "“Y” helps a on tasks like these." in (tmp_path / "report.md").read_text()


@pytest.mark.parametrize(
    ("cells", "primary"),
    [
        (["a-full", "a-minimal", "a-none", "b"], ("a-full", "a-none")),
        (["b", "a-full", "a-none"], ("b", "a-full")),
    ],
)
def test_the_order_of_the_cells_fixes_the_primary_comparison_and_the_others_are_corrected(tmp_path, cells, primary):
    differences = report(tmp_path, {name: {"t1": "P", "t2": "CP"} for name in cells})["differences"]
    [first] = [difference for difference in differences if difference["primary"]]
    assert (first["cell"], first["other"], first["measure"], first["comparisons"]) == (*primary, "pass_at_1", 1)
    assert {other["comparisons"] for other in differences if other is not first} == {len(differences) - 1}
