"""Further rounds of repair, several suites in one run, and labels that are no part of a question."""

import json
import shutil

import pytest

from coldpass.runs.folder import read_samples
from publishing import Publisher
from servers import serve

BOXES = "def boxes_needed(items, per_box):\n    return -(-items // per_box)"


def answer(messages):
    """Right on boxes-needed at the third attempt, after two errors. Never right on any other task."""
    attempt = len(messages) // 2
    if "boxes_needed" not in messages[1]["content"]:
        return f"No idea, {attempt}."
    return f"```\n{BOXES if attempt == 3 else BOXES.replace('return', f'return nope{attempt} +')}\n```"


@pytest.fixture
def project(tmp_path):
    with serve(answer) as server:
        project = Publisher(tmp_path / "project")
        project.server = server
        yield project


def test_more_rounds_pay_only_for_the_new_ones_and_pass_at_2e_keeps_its_meaning(project):
    chosen = ["arm=python", "tasks=[boxes-needed,is-weekend]"]
    project.run(*chosen)
    one_round = project.summary["cells"]["python"]
    assert (len(project.server.calls), "pass_at_3e" in one_round) == (8, False)

    said = project.run(*chosen, "repair_rounds=3")
    assert [len(call["messages"]) // 2 for call in project.server.calls[8:]] == [3] * 4 + [4] * 2
    cell = project.summary["cells"]["python"]
    assert cell["pass_at_2e"] == one_round["pass_at_2e"]
    assert [cell[f"pass_at_{attempt}e"]["passed"] for attempt in (2, 3, 4)] == [0, 2, 2]
    assert (cell["later_outcomes"], "pass@4e" in said) == ({"pass": 2, "no_code": 4}, True)
    passed = [sample for sample in read_samples(project.project.current) if sample.task == "boxes-needed"]
    used = sum(attempt.reply.usage.input + attempt.reply.usage.output for attempt in passed[0].attempts)
    assert cell["tokens_until_pass"] == used
    errors = {error["name"].partition(":")[0]: error for error in project.summary["errors"]["python"]}
    assert (errors["NameError"]["healed"]["passed"], errors["NameError"]["healed_later"]) == (0, 2)

    project.coldpass("publish", "three")
    assert "Attempts: 14." in project.coldpass("rejudge", "three", "--check")
    assert "repair_rounds: 1 → 3" in project.coldpass("compare", "previous", "three")


def test_several_suites_get_a_rate_each_and_compare_with_a_run_of_one(project):
    # The second suite has a task of the same id, which asks something else.
    shutil.copytree(project.root / "corpus/cases/is-weekend", project.root / "corpus/more/boxes-needed")
    project.seal()
    chosen = ["arm=python", "tasks=[boxes-needed]", "repair_rounds=2"]
    project.run(*chosen)
    calls = len(project.server.calls)
    project.run(*chosen, "suite=[more,cases]")
    assert len(project.server.calls) == calls + 6

    cell = project.summary["cells"]["python"]
    assert (project.summary["suites"], cell["pass_at_3e"]["rate"]) == (["cases", "more"], 0.5)
    assert {name: rates["pass_at_3e"]["rate"] for name, rates in cell["suites"].items()} == {"cases": 1, "more": 0}
    project.coldpass("publish", "both")
    assert (project.root / "runs/published/both/corpus/more/boxes-needed/ticket.md").exists()
    project.coldpass("rejudge", "both", "--check")
    moved = json.JSONDecoder().raw_decode(project.coldpass("compare", "previous", "both", "--json"))[0]["moved"]
    assert [(cell["tasks"], cell["same_replies"]) for cell in moved["cells"]] == [(1, True)]


def test_a_new_label_leaves_runs_comparable_and_judges_nothing_again(project):
    chosen = ["arm=python", "tasks=[boxes-needed]"]
    project.run(*chosen)
    project.coldpass("publish", "before")
    path = project.root / "corpus/cases/boxes-needed/task.yaml"
    path.write_text("# A comment.\n" + path.read_text().replace("category: ", "category: new-"))
    project.seal()
    assert "0 new. Verdicts computed: 0." in project.run(*chosen)
    assert "on 1 task" in project.coldpass("compare", "before", "current")
