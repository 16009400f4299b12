"""`coldpass draft`, against a model that offers tasks of every quality."""

import json
import re
from collections import Counter

import pytest
import yaml

from coldpass.authoring.draft.brief import briefs
from coldpass.errors import Problem
from projects import REPOSITORY, Trial, fake_model
from servers import Fail, Say, serve

TICKET = """# Charge for a locker

A locker costs 2 for each hour that is begun, and nothing for the first 15 `minutes`. The fee is never above 10.
Reject a negative time.
"""
SOLUTION = """def locker_fee(minutes):
    if minutes < 0:
        raise ValueError("negative")
    if minutes <= 15:
        return 0
    return min(10, (minutes + 59) // 60 * 2)
"""
MINUTES = [-1, 0, 15, 16, 60, 61, 119, 120, 121, 240, 241, 301]


def offer(ticket=TICKET, solution=SOLUTION, minutes=MINUTES):
    """The model also says what each call gives, and is always wrong about it."""
    spec = {"category": "fees", "functions": [{"name": "locker_fee", "params": {"minutes": "int"}, "returns": "int"}]}
    files = {
        "task.yaml": f"```yaml\n{yaml.safe_dump(spec)}```",
        "ticket.md": ticket,
        "vectors.json": json.dumps([{"args": [value], "expect": 999} for value in minutes]),
        "solution.py": f"```python\n{solution}```\nThat is all.",
    }
    return "Here is a task.\n" + "".join(f"=== {name} ===\n{text}\n" for name, text in files.items())


def copy_of(task):
    folder = REPOSITORY / "corpus/core" / task
    paths = ["task.yaml", "ticket.md", "vectors.json", "reference/python/solution.py"]
    return "".join(f"=== {path.split('/')[-1]} ===\n{(folder / path).read_text()}\n" for path in paths)


AMBIGUOUS = (
    "# Price a cloakroom stay\n\nAfter a short free spell, 2 an hour for these `minutes`, at most 10. Reject < 0.\n"
)
MISTAKEN = "# Bill a bicycle box\n\nWithin 15 `minutes` it is free; then 2 a started hour, capped at 10. Reject < 0.\n"
EXAMPLES = "".join(f"- {minutes} gives {fee}\n" for minutes, fee in [(0, 0), (16, 2), (61, 4), (121, 6), (241, 10)])
OFFERS = {
    "a second solution disagrees": [offer(AMBIGUOUS), offer(MISTAKEN, SOLUTION.replace("* 2", "* 3"))],
    "kept": [offer()],
    "a near copy": [
        copy_of("version-bump"),
        offer(
            "# Rent a deckchair\n\nPay 2 by the started hour past 15 `minutes`, up to 10. Reject what is below zero.\n"
        ),
    ],
    "a stock answer passes": [offer(solution="def locker_fee(minutes):\n    return minutes\n")],
    "its ticket gives the vectors away": [offer(TICKET + EXAMPLES)],
    "its ticket is silent on rejecting": [offer(TICKET.replace("Reject a negative time.", ""))],
    "its solution fails": [
        offer(solution=SOLUTION.replace("min(", "smallest(")),
        offer(solution=SOLUTION.replace("// 60", "/ 61")),
        offer(solution="def locker_fee(minutes):\n    import os\n    return int.from_bytes(os.urandom(4))\n"),
    ],
    "mutants survive": [offer(minutes=[1, 2, 3, 4, 5, 6, 7, 999])],
    "too few vectors": [offer(minutes=[1, 1, 1, 1, 1, 1, 1, 1, 100])],
    "unreadable": ["I would rather not.", offer().replace("returns: int", "returns: number"), Say(offer(), "length")],
}
REPLIES = [reply for replies in OFFERS.values() for reply in replies]
COUNT = len(REPLIES)


def answer(messages):
    asked = messages[1]["content"]
    if number := re.match(r"Write task (\d+)", asked):
        return REPLIES[int(number[1]) - 1]
    assert "def locker_fee(minutes: int)" in asked and "min(10" not in asked, "the second sees the prompt alone"
    guess = SOLUTION.replace("<= 15", "<= 30") if "cloakroom" in asked else SOLUTION
    return f"```python\n{guess}```"


def draft(trial, *arguments, count=COUNT, ok=True):
    return trial.coldpass("draft", "mine", "--count", str(count), "--feature", "ownership", *arguments, ok=ok)


def test_only_the_good_task_is_kept_and_a_stopped_draft_pays_for_nothing_twice(tmp_path):
    trial = Trial(tmp_path / "project")
    answered = Counter()
    outages = iter([None] * 5 + [Fail(401)])

    def faltering(messages):
        if outage := next(outages, None):
            return outage
        answered[messages[1]["content"]] += 1
        return answer(messages)

    with serve(faltering) as server:
        model = [*fake_model(server), "concurrency=1"]
        assert "the same command resumes" in draft(trial, *model, ok=False)
        said = draft(trial, *model)
        assert draft(trial, *model).count("kept as corpus/mine/charge-for-locker\n") == 1
    assert set(answered.values()) == {1}
    assert len(answered) == len(REPLIES) + 4, "a second solution is asked for only after the free checks"
    for reason, replies in OFFERS.items():
        assert (f"Kept {len(replies)} of" if reason == "kept" else f"  {len(replies)} {reason}\n") in said
    assert "a near copy: of core/version-bump" in said

    [task] = (trial.root / "corpus/mine").iterdir()
    spec = yaml.safe_load((task / "task.yaml").read_text())
    assert (spec["credit"], spec["features"]) == (f"Model-written, by {server.calls[0]['model']}", ["ownership"])
    vectors = json.loads((task / "vectors.json").read_text())
    assert [vector.get("expect", "rejects") for vector in vectors] == ["rejects", 0, 0, 2, 2, 4, 4, 4, 6, 8, 10, 10]
    assert "added: corpus/mine" in trial.coldpass("prompts", "suite=mine", "--out", "p.jsonl", ok=False)

    trial.coldpass("seal")
    trial.coldpass("prompts", *model, "suite=mine", "arm=python", "n=1", "--out", "p.jsonl")
    assert len((trial.root / "p.jsonl").read_text().splitlines()) == 1, "a run never reuses the second solution"


def test_the_budget_caps_a_draft(tmp_path):
    trial = Trial(tmp_path / "project")
    with serve(answer) as server:
        paid = [*fake_model(server), "model.price.input=1000", "model.price.output=1000", "model.max_tokens=500"]
        for _ in range(2):
            assert "budget_usd" in draft(trial, *paid, "budget_usd=5", ok=False)
    assert 0 < server.cost(1000, 1000) <= 5
    assert not (trial.root / "corpus/mine").exists()


def test_replies_may_come_from_a_file(tmp_path):
    trial = Trial(tmp_path / "project")
    model = ["model=file", "model.id=elsewhere", "model.path=replies.jsonl"]
    for due in (3, 3):
        assert f"still needed: {due}." in draft(trial, *model, count=3, ok=False)
        prompts = map(json.loads, (trial.root / "draft-prompts.jsonl").read_text().splitlines())
        with (trial.root / "replies.jsonl").open("a") as replies:
            replies.writelines(json.dumps(line | {"reply": answer(line["messages"])}) + "\n" for line in prompts)
    assert "Kept 1 of 3" in draft(trial, *model, count=3)
    assert "by elsewhere" in (trial.root / "corpus/mine/charge-for-locker/task.yaml").read_text()

    trial.edit("replies.jsonl", "cloakroom stay", "coat")
    assert "differs from the reply already stored" in draft(trial, *model, count=3, ok=False)


def test_a_larger_count_begins_with_the_same_briefs_and_gives_each_choice_its_turn():
    choices = (["S", "M"], ["dates", "money", "logs"], ["maps", "bits"])
    many = briefs("mine", 60, *choices)
    assert briefs("mine", 7, *choices) == many[:7]
    assert set(Counter(brief.topic for brief in many).values()) == {20}
    assert len({(brief.tier, brief.topic, brief.feature) for brief in many}) == 12
    with pytest.raises(Problem, match="A tier is"):
        briefs("mine", 1, ["huge"], [], [])
