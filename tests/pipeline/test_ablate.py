import re

import pytest

from coldpass.errors import Problem
from coldpass.pipeline.repro import ablation_overrides
from coldpass.project.compose import compose
from coldpass.runs.study import Study
from projects import Trial, fake_model
from servers import serve

CARD = (
    "You write Python.\n\n## History\n\n" + "It is old. " * 40 + "\n\n## The rule\n\nAnswer.\n\n## Style\n\nBe brief.\n"
)


@pytest.fixture
def trial(tmp_path, monkeypatch):
    trial = Trial(tmp_path / "project")
    trial.write("cards/python.md", CARD)
    monkeypatch.chdir(trial.root)
    return trial


def test_one_run_ranks_the_sections(trial):
    tasks = {(task / "ticket.md").read_text().strip(): task for task in trial.root.glob("corpus/cases/*/")}

    def answer(messages):
        [task] = [task for ticket, task in tasks.items() if ticket in messages[1]["content"]]
        files = [f"```python path={path.name}\n{path.read_text()}```" for path in task.glob("reference/python/*.py")]
        return "\n".join(files) if "Answer." in messages[0]["content"] else "No."

    with serve(answer) as server:
        said = trial.coldpass("ablate", "python", *fake_model(server), "suite=cases", "n=1", "repair=off")
    assert len(server.calls) == 4 * len(tasks)
    ranked = trial.summary["sections"]["python"]
    assert [(one["heading"], one["effect"]["difference"]) for one in ranked] == [
        *(("The rule", 1), ("Style", 0), ("History", 0))
    ]
    assert ranked[2]["tokens"] == pytest.approx(113, abs=1) and ranked[0]["effect"]["comparisons"] == 3
    assert re.search(r"^The rule +\d +\+100\.0 .*\nStyle .*\nHistory ", said, re.MULTILINE)


@pytest.mark.parametrize(
    ("arm", "overrides", "message"),
    [
        ("pyton", [], "no arm named pyton"),
        ("typescript", [], "Write cards/typescript.md"),
        ("python", ["card=none"], "Leave out card=none"),
        ("python", ["suite=held"], "held out"),
        ("python", ["suite=cases"], "at least two headings"),
    ],
)
def test_what_cannot_be_ablated_is_refused(trial, arm, overrides, message):
    trial.shell("cp", "-r", "corpus/cases", "corpus/held")
    trial.write("corpus/held/suite.yaml", "role: heldout\n")
    trial.write("cards/python.md", "# One heading\n")
    trial.seal()
    with pytest.raises(Problem, match=message):
        ablation_overrides(trial.project, arm, overrides)


def test_an_ablation_brings_the_full_card_that_it_is_ranked_against(trial):
    config = compose(trial.project, ["suite=cases", "arm=python", "card=ablation"])[0]
    assert [cell.variant for cell in Study(trial.project, config).cells] == ["full", *["ablation"] * 3]
