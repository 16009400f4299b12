"""`coldpass history` and `publish --note`."""

import csv
import json
import shutil
from xml.etree import ElementTree

import pytest

from coldpass.audit.history import build_history
from coldpass.errors import Problem
from coldpass.runs.index import bundled_folders
from histories import NOTE, ORDER
from projects import Trial
from publishing import contents


def data_of(site):
    return json.loads((site / "history.json").read_text())


def test_rates_are_the_summaries_and_steps_are_what_compare_gives(with_history):
    runs = data_of(with_history.root / "site")["runs"]
    assert [run["name"] for run in runs] == ORDER
    for run in runs:
        summary = json.loads((with_history.project.published / run["name"] / "summary.json").read_text())
        assert run["cells"].keys() == summary["cells"].keys()
        for name, rates in run["cells"].items():
            stated = {key: rate for key, rate in summary["cells"][name].items() if key.startswith("pass_at_") and rate}
            assert rates == {key: rate for key, rate in stated.items() if key != "pass_at_k"}
    for run in runs[1:]:
        step = dict(run["step"])
        said = with_history.coldpass("compare", step.pop("before"), run["name"], "--json")
        assert step == json.JSONDecoder().raw_decode(said)[0]

    compiler, grown = runs[-2:]
    assert (compiler["note"], compiler["step"]["before"]) == (NOTE, "first")
    assert "2 stored answers were fixed" in compiler["step"]["headline"]
    assert "over the 2 tasks that both asked alike" in grown["step"]["moved"]["cautions"][0]
    assert runs[0]["date"] == "2024-03-01T00:00:00Z"


def test_the_other_data(with_history):
    site = with_history.root / "site"
    unsolved = data_of(site)["never_passed"]
    assert {name for name in unsolved if name.startswith("cases/")} == {
        f"cases/{task.name}" for task in with_history.root.glob("corpus/cases/*/")
    } - {"cases/boxes-needed", "cases/is-weekend"}
    errors = {run["run"]: run for run in data_of(site)["errors"]["starlark"]}
    assert (list(errors["first"]["classes"].values()), errors["first"]["first_attempts"]) == ([2], 4)
    assert errors["f-strings"]["classes"] == {}

    with (site / "history.csv").open(newline="") as file:
        rows = [row for row in csv.DictReader(file) if row["run"] == "f-strings"]
    assert {row["note"] for row in rows} == {f"'{NOTE}"}
    assert (rows[0]["cell"], rows[0]["measure"], rows[0]["passed"]) == ("starlark-none", "pass_at_1", "4")
    badge = ElementTree.parse(site / "badge.svg").getroot().get("aria-label")
    assert badge.startswith("starlark-none pass@1, fake on cases: 40.0% (")


def test_forged_pages_change_nothing_and_forged_records_are_left_out(publisher, tmp_path):
    site = tmp_path / "site"
    build_history(publisher.project, site)
    honest = contents(site)
    (site / "CNAME").write_text("mine")
    publisher.write("runs/published/first/summary.json", "{}")
    publisher.write("runs/published/first/report.html", "forged")
    build_history(publisher.project, site)
    assert contents(site) == honest | {"CNAME": b"mine"}
    assert "Publish another" in (site / "index.html").read_text()

    publisher.edit("runs/published/first/verdicts-1.jsonl", '"compile_error"', '"pass"')
    assert "Left out: first." in publisher.coldpass("history", "--out", str(site))
    assert (data_of(site)["runs"], list(site.glob("reports/*"))) == ([], [])
    assert "Left out: first." in (site / "index.html").read_text()
    assert str(tmp_path) not in (site / "index.html").read_text()


def test_coldpasss_own_runs_are_no_part_of_a_history(tmp_path):
    project = Trial(tmp_path / "project")
    assert build_history(project.project, tmp_path / "site") == ([], {})
    assert "no run to show" in (tmp_path / "site/index.html").read_text()

    baseline = bundled_folders()[0].with_name("baseline")
    shutil.copytree(baseline, project.project.published / "baseline")
    manifest = json.loads((baseline / "manifest.json").read_text())
    manifest.pop("published", None)
    project.write("runs/published/baseline/manifest.json", json.dumps(manifest))
    entry = {"name": "baseline", "date": "", "model": "", "suite": "starter", "partial": False}
    project.write("runs/published/index.json", json.dumps({"format": 1, "runs": [entry]}))
    assert build_history(project.project, tmp_path / "site") == ([], {})


@pytest.mark.parametrize("out", ["docs", "docs/index.html", "runs/published/first/site"])
def test_no_file_of_the_users_is_replaced(publisher, out):
    publisher.write("docs/index.html", "mine")
    with pytest.raises(Problem, match=r"Give (another|a) folder"):
        build_history(publisher.project, publisher.root / out)
    assert contents(publisher.root / "docs") == {"index.html": b"mine"}


@pytest.mark.parametrize(("old", "new"), [("Faster.", "Slower."), ('"published": "2', '"published": "1')])
def test_verify_covers_the_note_and_the_time(publisher, old, new):
    publisher.coldpass("publish", "noted", "--note", "Faster.")
    assert "note: Faster." in (publisher.root / "runs/published/noted/README.md").read_text()
    publisher.edit("runs/published/noted/manifest.json", old, new)
    assert "another hash of the evidence" in publisher.coldpass("verify", "noted", ok=False)
