"""`reproduce`, `failed_in`, `compare` and `gc`."""

import json
import re

import pytest

from projects import fake_model
from publishing import TASKS, contents

FREE = ["model.price.input=0", "model.price.output=0"]


def test_reproduce_asks_before_it_takes_an_endpoint_and_draws_an_unused_trial(publisher):
    assert f"model.base_url='{publisher.server.url}'" in publisher.coldpass("reproduce", "first", *FREE, ok=False)
    assert publisher.server.calls == []
    said = publisher.coldpass("reproduce", "first", "--trust", *FREE)
    assert "What differs from first:\n  trial: 0 → 1\n\n" in said
    assert "python, on 2 tasks" in said
    assert len(publisher.server.calls) == 12
    publisher.coldpass("reproduce", "first", f"model.base_url={publisher.server.url}", *FREE)
    assert (publisher.summary["trial"], len(publisher.server.calls)) == (2, 24)


def test_reproduce_fills_nothing_in_from_the_environment(publisher):
    facts = publisher.facts("runs/published/first")
    facts["config"]["model"]["id"] = "${oc.env:PRIVATE}"
    publisher.write("runs/published/first/run.json", json.dumps(facts))
    publisher.coldpass("reproduce", "first", f"model.base_url={publisher.server.url}", *FREE, PRIVATE="private")
    assert {call["model"] for call in publisher.server.calls} == {"${oc.env:PRIVATE}"}


def test_failed_in_draws_new_replies_for_the_failures_and_says_so(publisher):
    assert re.search(
        r"total +0 +2 ",
        publisher.coldpass("plan", *fake_model(publisher.server), "failed_in=first", "arm=python", "n=2"),
    )
    said = publisher.run("failed_in=first")
    assert len(publisher.server.calls) == 8
    assert all("is_weekend" in call["messages"][1]["content"] for call in publisher.server.calls)
    assert (publisher.summary["failed_in"], publisher.summary["tasks"]) == ("first", 1)
    for text in (said, *((publisher.root / f"runs/current/report.{kind}").read_text() for kind in ("md", "html"))):
        assert "selected subset" in " ".join(text.split())
    assert "by chance alone" in publisher.coldpass("compare", "first", "current")


def test_compare_keeps_to_the_tasks_that_both_asked_alike(publisher):
    publisher.edit("corpus/cases/boxes-needed/vectors.json", "[100, 7]", "[101, 7]")
    publisher.coldpass("seal")
    publisher.run(TASKS, "model.id=other", "n=1", "card=minimal")
    said = publisher.coldpass("compare", "previous", "current")
    for line in ("model.id: fake → other", "tasks changed: boxes-needed", "The corpora differ", "changed too"):
        assert line in said
    assert "starlark-none → starlark-minimal, on 1 task" in said
    assert "50.0%" not in said

    publisher.run("tasks=boxes-needed")
    assert "no task in common, so no rates" in publisher.coldpass("compare", "first", "current")
    assert ", first" in publisher.coldpass("compare", "first", "frist", ok=False)


def test_compare_allows_for_another_number_of_samples(publisher):
    publisher.run(TASKS, "n=3")
    said = publisher.coldpass("compare", "first", "current")
    assert set(re.findall(r"(\S+) points \(", said)) == {"0.0"}
    assert "Give both the same n" in said


@pytest.mark.slow
def test_an_experiments_name_is_a_run(publisher):
    publisher.shell("git", "add", ".")
    publisher.shell("git", "commit", "-m", "Publish")
    chosen = [*fake_model(publisher.server), "suite=cases", TASKS, "arm=python", "n=1"]
    publisher.shell("dvc", "exp", "run", "--temp", "--name", "one", *(word for one in chosen for word in ("-S", one)))
    assert "n: 2 → 1" in publisher.coldpass("compare", "first", "one")
    assert "verifies" in publisher.coldpass("verify", "one")


def test_gc_removes_paid_replies_only_when_told(publisher):
    store = publisher.root / "runs/store"
    published = set(contents(store / "replies"))
    for trial in (1, 2, 3):
        publisher.run("tasks=boxes-needed", "arm=python", f"trial={trial}", "model.price.output=100")
    before = contents(store)
    assert re.search(r"published run uses: 2 .* They cost \$0.00", publisher.coldpass("gc"))
    assert contents(store) == before
    replies = contents(store / "replies")
    publisher.coldpass("gc", "--delete")
    assert (contents(store / "replies"), contents(store / "verdicts")) == (replies, {})
    publisher.coldpass("gc", "--delete-paid-replies")
    assert published < set(contents(store / "replies"))
    assert len(contents(store / "replies")) == len(replies) - 2
