"""`--fail-on regression` and `--markdown`, on real runs of a loopback model."""

import json
import random
import subprocess
import sys
import threading
from collections import Counter

from projects import REPOSITORY, Trial, fake_model
from publishing import TASKS, answer
from servers import serve

GATE = ["--fail-on", "regression"]


def result(project, *arguments, ok=True):
    said = project.coldpass(*arguments, "--json", ok=ok)
    return json.loads(said.partition("\n")[0])


def test_a_card_that_raises_the_rate_from_50_to_70_reads_better(tmp_path):
    project = Trial(tmp_path / "project", bundled=True)
    references = {}
    for task in REPOSITORY.glob("corpus/core/*/"):
        files = [f"```python path={path.name}\n{path.read_text()}```" for path in task.glob("reference/python/*.py")]
        references[(task / "ticket.md").read_text().strip()] = "\n".join(files)
    calls = Counter()
    lock = threading.Lock()

    def model(messages):
        [ticket] = [ticket for ticket in references if ticket in messages[1]["content"]]
        with lock:
            calls[ticket] += 1
            luck = random.Random(f"{calls[ticket]} {ticket}").random()
        chance = 0.7 if "Take care." in messages[0]["content"] else 0.5
        return references[ticket] if luck < chance else "No."

    with serve(model) as server:
        chosen = [*fake_model(server), "suite=core", "arm=python", "card=full", "n=3", "repair=off"]
        project.write("cards/python.md", "You write Python.\n")
        project.coldpass("run", *chosen)
        project.coldpass("publish", "before")
        project.coldpass("run", *chosen, "trial=1")
        again = result(project, "compare", "before", "current", *GATE)
        project.write("cards/python.md", "You write Python. Take care.\n")
        project.coldpass("run", *chosen)

    [cell] = again["moved"]["cells"]
    [difference] = cell["differences"]
    assert (cell["tasks"], cell["fixed"], cell["broken"]) == (58, None, None)
    assert (difference["verdict"], difference["on_these_tasks"]) == ("not_shown", "not_shown")
    better = result(project, "compare", "before", "current", *GATE)
    [difference] = better["moved"]["cells"][0]["differences"]
    assert (difference["verdict"], difference["on_these_tasks"]) == ("better", "better")
    assert better["headline"].startswith("python-full is better on tasks like these")
    assert "is worse on tasks like these" in project.coldpass("compare", "current", "before", *GATE, ok=False)
    project.coldpass("compare", "current", "before")


def test_a_toolchain_that_breaks_one_answer_and_fixes_two_fails_the_gate(publisher):
    lambdas = iter(["lambda a, b: -(-a // b)"])

    def one_uses_a_lambda(messages):
        if "boxes_needed" in messages[1]["content"] and (code := next(lambdas, None)):
            return f"```\ndef boxes_needed(items, per_box):\n    return ({code})(items, per_box)\n```"
        return answer(messages)

    with serve(one_uses_a_lambda) as publisher.server:
        publisher.run(TASKS, "arm=starlark", "trial=1")
        publisher.coldpass("publish", "before")
        publisher.gain_f_strings()
        publisher.edit("arms/starlark/driver.py", "\nGLOBALS =", "\nDIALECT.enable_lambda = False\nGLOBALS =")
        rejudged = result(publisher, "rejudge", "before", *GATE, "--markdown", "out/rejudge.md", ok=False)
        publisher.run(TASKS, "arm=starlark", "trial=1")
    compared = result(publisher, "compare", "before", "current", *GATE, "--markdown", "compare.md", ok=False)

    for said, comment in ((rejudged, "out/rejudge.md"), (compared, "compare.md")):
        [cell] = said["moved"]["cells"]
        assert (cell["fixed"], cell["broken"], said["regression"]) == (2, 1, True)
        assert [answer["task"] for answer in cell["fixed_answers"]] == ["is-weekend"] * 2
        [broken] = cell["broken_answers"]
        assert broken["task"] == "boxes-needed" and "lambda" in broken["error"]
        text = (publisher.root / comment).read_text()
        assert text.startswith("**Of the stored answers in starlark-none, 1 broke and 2 were fixed.**")
        assert broken["error"] in text
    assert rejudged["moved"]["cells"][0]["differences"][0] == compared["moved"]["cells"][0]["differences"][0]


def test_the_plan_says_what_a_larger_run_would_show_and_cost(publisher):
    prices = ["model.price.input=1", "model.price.output=2"]
    chosen = [*fake_model(publisher.server), *prices, "suite=cases", "arm=[starlark,python]", "card=none", "trial=9"]
    plan = result(publisher, "plan", *chosen)
    assert plan["outlook"]["primary"] == ["starlark-none", "python"]
    more = plan["outlook"]["ways_forward"][0]["more_samples"]
    larger = result(publisher, "plan", *chosen, f"n={more['n']}")
    assert larger["outlook"]["on_these_tasks"] <= 0.2
    assert more["new_samples"] == larger["total"]["needed"] - plan["total"]["needed"]
    assert abs(more["cost_usd"] - (larger["total"]["usd"] - plan["total"]["usd"])) < 1e-5
    assert "more samples add nothing" in publisher.coldpass("plan", *chosen, "model.temperature=0")


def test_what_needs_no_statistics_does_not_import_them():
    modules = ["pipeline.stages", "pipeline.preflight", "runs.find", "report.tables.terminal", "report.transcript"]
    code = f"import sys, {', '.join(f'coldpass.{name}' for name in modules)}; print('scipy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout == "False\n"
