"""`coldpass prompts` and `model=file`, through the stages."""

import json

from projects import Trial
from publishing import Publisher
from servers import serve

BOXES = "def boxes_needed(items, per_box):\n    return -(-items // per_box)"
CHOSEN = ["suite=cases", "arm=python", "card=none", "n=2", "tasks=[boxes-needed,is-weekend]", "repair_rounds=2"]
FILE = ["model=file", "model.id=fake", "model.path=replies.jsonl"]


def answer(messages):
    """Right on boxes-needed at the second attempt, and never on any other task."""
    if "boxes_needed" not in messages[1]["content"]:
        return "No idea."
    return f"```\n{BOXES if len(messages) == 4 else BOXES.replace('return', 'return nope +')}\n```"


def read(path):
    return [json.loads(line) for line in path.read_text().splitlines()]


def as_lines(lines):
    return "".join(json.dumps(line) + "\n" for line in lines)


def without(value, names):
    if isinstance(value, dict):
        return {name: without(member, names) for name, member in value.items() if name not in names}
    return value


def test_the_round_trip_with_repair_gives_the_summary_of_a_provider_with_the_same_replies(tmp_path):
    project = Publisher(tmp_path / "project")
    with serve(answer) as project.server:
        project.run(*CHOSEN)
    called = project.summary
    usages = {}
    for path in project.project.current.glob("replies-?.jsonl"):
        for draw in read(path):
            usages[json.dumps(draw["reply"]["request"]["messages"])] = draw["reply"]["raw_usage"]

    answered = []
    for attempt, due in ((1, 4), (2, 4), (3, 2)):
        project.coldpass("prompts", *CHOSEN, *FILE, "--out", "prompts.jsonl")
        prompts = read(project.root / "prompts.jsonl")
        assert [prompt["attempt"] for prompt in prompts] == [attempt] * due
        assert list(prompts[0]) == ["task_id", "cell", "sample", "attempt", "messages"]
        for prompt in prompts:
            messages = prompt["messages"]
            answered.append(prompt | {"reply": answer(messages), "usage": usages[json.dumps(messages)]})
        project.write("replies.jsonl", as_lines(answered))
        if attempt == 1:
            said = project.coldpass("run", *CHOSEN, *FILE, ok=False)
            assert "Repairs that are due, as attempt 2: 4. `coldpass prompts" in said
            assert not (project.project.current / "summary.json").exists()
    assert "Replies: 8 reused, 2 new." in project.coldpass("run", *CHOSEN, *FILE)

    of_the_source = ("provider", "settings", "first_reply", "last_reply", "cost_usd", "supplied", "answered_by")
    assert without(project.summary, of_the_source) == without(called, of_the_source)
    assert project.summary["cells"]["python"]["cost_usd"] is None
    assert "The replies were supplied" in (project.project.current / "report.md").read_text()
    project.coldpass("publish", "mine")
    project.coldpass("verify", "mine")
    assert "with the same first replies" in project.coldpass("compare", "previous", "mine")

    # Only the file differs from the finished run.
    answered[-1]["reply"] = "Another."
    project.write("replies.jsonl", as_lines(answered))
    said = project.coldpass("run", *CHOSEN, *FILE, ok=False)
    assert "replies.jsonl:10 (attempt 3 of sample 1 of is-weekend in python): its text differs" in said


def test_old_results_make_a_dated_run_that_publishes_verifies_and_compares(tmp_path):
    project = Trial(tmp_path / "project")
    chosen = ["suite=cases", "arm=python", "repair=off", "tasks=[boxes-needed]", *FILE]
    for name, date, code in (("spring", "2024-03-01", "nope"), ("autumn", "2024-10-01", BOXES)):
        lines = [{"solution": code}, {"reply": f"```\n{BOXES}\n```"}]
        project.write("replies.jsonl", as_lines({"task_id": "boxes-needed", "date": date} | line for line in lines))
        project.coldpass("run", *chosen)
        project.coldpass("publish", name)
    summary = json.loads((project.project.published / "spring/summary.json").read_text())
    cell = summary["cells"]["python"]
    assert (summary["prompt_unknown"], summary["n"], summary["last_reply"]) == (True, 2, "2024-03-01T00:00:00Z")
    assert (cell["pass_at_1"]["passed"], cell["tokens"]["input"]) == (1, None)
    assert project.summary["cells"]["python"]["pass_at_1"]["passed"] == 2
    assert "The prompt is unknown" in (project.project.current / "report.md").read_text()
    project.coldpass("verify", "spring")
    project.coldpass("rejudge", "spring", "--check")
    assert "no model to call again" in project.coldpass("reproduce", "spring", ok=False)
    said = project.coldpass("compare", "spring", "autumn")
    assert "The prompt of spring is unknown" in said
    assert "1/2 → 2/2" in said

    project.coldpass("prompts", *chosen, "model.path=null", "n=2", "--out", "prompts.jsonl")
    assert len(read(project.root / "prompts.jsonl")) == 2
