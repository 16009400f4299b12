import getpass
import json
import re
import shutil
from pathlib import Path

import pytest

from coldpass.runs.describe import without_paths
from projects import Trial
from publishing import TASKS, contents


def manifest(project, name="first"):
    return json.loads((project.root / f"runs/published/{name}/manifest.json").read_text())


def test_a_published_run_holds_all_that_was_measured_and_nothing_of_this_machine(publisher):
    files = contents(publisher.first)
    assert set(manifest(publisher)["files"]) == set(files) - {"manifest.json"}
    assert files["cards/starlark-none.md"] == b"You write Starlark."
    assert files["corpus/cases/is-weekend/vectors.json"] == (
        (publisher.root / "corpus/cases/is-weekend/vectors.json").read_bytes()
    )
    assert manifest(publisher)["commit"] == publisher.shell("git", "rev-parse", "HEAD").strip()
    everything = b"".join(files.values()).decode()
    for private in ("dummy", str(publisher.root.parent.parent.parent), f"{Path.home()}/", f"/{getpass.getuser()}/"):
        assert private not in everything


def test_a_run_is_dated_by_its_replies_and_publishes_to_the_same_bytes(publisher):
    before = contents(publisher.first)
    dates = re.findall(r'"date":"([^"]+)"', (before["replies-1.jsonl"] + before["replies-2.jsonl"]).decode())
    assert manifest(publisher)["date"] == max(dates)
    assert "--replace" in publisher.coldpass("publish", "first", ok=False)
    publisher.coldpass("publish", "first", "--replace")
    assert contents(publisher.first) == before


def test_a_part_of_a_suite_is_marked_and_fails_coverage(publisher):
    assert manifest(publisher)["partial"] is True
    assert "2 of 5 tasks" in publisher.coldpass("verify", "first")
    assert "no result for invoice-total, mean-reading, name-badge" in publisher.coldpass(
        "check", "--coverage", ok=False
    )
    listed = publisher.coldpass("tasks")
    assert re.search(r"is-weekend .* first", listed)
    assert re.search(r"name-badge .* not yet measured", listed)

    publisher.run("arm=python", "n=1", "repair=off")
    publisher.coldpass("publish", "whole")
    assert manifest(publisher, "whole")["partial"] is False
    assert "all 5 tasks" in publisher.coldpass("check", "--coverage")
    publisher.edit("corpus/cases/is-weekend/ticket.md", "Say whether", "Tell whether")
    assert re.search(r"is-weekend .* not yet measured", publisher.coldpass("tasks"))


def test_other_trials_are_counted_and_a_replaced_run_keeps_its_replies(publisher):
    paid = set(contents(publisher.root / "runs/store/replies"))
    publisher.run(TASKS, "trial=5")
    shutil.rmtree(publisher.project.store / "replies")
    publisher.coldpass("publish", "first", "--replace")
    assert manifest(publisher)["other_trials"] == 1
    assert set(contents(publisher.root / "runs/store/replies")) == paid


def test_an_incomplete_run_and_an_odd_name_are_refused(publisher):
    assert "letters, digits" in publisher.coldpass("publish", "../up", ok=False)
    publisher.run(TASKS, "n=3", "model.price.input=1e6", "budget_usd=0.01", ok=False)
    assert "no finished run" in publisher.coldpass("publish", "second", ok=False)
    assert not (publisher.root / "runs/published/second").exists()


def test_a_held_out_suite_is_guarded(publisher):
    publisher.write("corpus/cases/suite.yaml", "role: heldout\n")
    publisher.coldpass("seal")
    publisher.run(TASKS)
    assert "--reveal-heldout" in publisher.coldpass("publish", "held", ok=False)
    publisher.coldpass("publish", "held", "--reveal-heldout")
    assert "held out" in publisher.run("failed_in=held", ok=False)
    assert "held out" in publisher.coldpass("pin", "is-weekend", "--cell", "python", ok=False)

    publisher.edit("corpus/cases/name-badge/ticket.md", "# ", "# Please: ")
    publisher.coldpass("seal")
    publisher.edit("corpus/cases/is-weekend/vectors.json", "[8]", "[9]")
    assert "cases/is-weekend, measured by held" in publisher.coldpass("seal", ok=False)
    publisher.coldpass("seal", "--change-heldout")
    publisher.coldpass("seal")


def test_a_commands_paths_are_not_published(tmp_path):
    project = Trial(tmp_path / "project")
    (tmp_path / "reply.md").write_text("No.")
    command = f"model.command=cat {tmp_path}/reply.md"
    project.coldpass("run", "model=command", "model.id=cat", command, "suite=cases", "arm=python", "n=1", "repair=off")
    project.coldpass("publish", "cat")
    assert str(tmp_path).encode() not in b"".join(contents(project.root / "runs/published").values())
    assert "Give your own: model.command=" in project.coldpass("reproduce", "cat", "--trust", ok=False)


@pytest.mark.parametrize(
    ("text", "published"),
    [
        ("/opt/lang/bin/langc", "<path>"),
        ("~/lang/langc --std=/usr/lib/lang -I/home/ann/include", "<path> --std=<path> -I<path>"),
        ("langc '/home/ann/my files/a' x", "langc '<path>' x"),
        ("langc 1.2 (/home/ann/build)", "langc 1.2 (<path>)"),
        ("{tools}/bin/langc", "{tools}/bin/langc"),
        ("http://127.0.0.1:8000/v1", "http://127.0.0.1:8000/v1"),
        ("a / b, c/d", "a / b, c/d"),
    ],
)
def test_paths_are_taken_out_of_settings(text, published):
    assert without_paths({"key": [text]}) == {"key": [published]}
