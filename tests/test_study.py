"""Each figure of the study's page and of the README's finding follows from the published runs."""

import json
import re
import subprocess
import sys
from collections import Counter

import pytest

from coldpass.arms.derived.echo import task_of
from coldpass.audit.history import read_points
from coldpass.corpus.seal import read_seal
from coldpass.project.layout import Project
from coldpass.records.tasks import Function, Vector
from coldpass.report.history.charts import charts
from coldpass.runs.folder import read_samples
from judges import judge_with
from projects import REPOSITORY, Trial
from toolchains import required

PUBLISHED = REPOSITORY / "runs/published"
PAGE = " ".join((REPOSITORY / "docs/study.md").read_text().split())
README = " ".join((REPOSITORY / "README.md").read_text().split())
RUNS = ["study-survey", "study-koto", "study-card-before", "study-card-after", "study-open-model"]


def summary(run):
    return json.loads((PUBLISHED / run / "summary.json").read_text())


def shown(rate):
    return f"{rate['rate']:.1%} ({100 * rate['low']:.1f}\N{EN DASH}{100 * rate['high']:.1f})"


def points(share):
    return f"{100 * share:+.1f}".replace("-", "\N{MINUS SIGN}")


@pytest.fixture(scope="module")
def by_context():
    printed = subprocess.check_output([sys.executable, "-B", REPOSITORY / "examples/study/clusters.py"], text=True)
    return dict(line.split(": ") for line in printed.splitlines())


@pytest.fixture(scope="module")
def primary(tmp_path_factory):
    runs = [str(PUBLISHED / run) for run in ("study-card-before", "study-card-after")]
    said = Trial(tmp_path_factory.mktemp("study") / "project").coldpass("compare", *runs, "--json")
    [cell] = json.JSONDecoder().raw_decode(said[said.index("{") :])[0]["moved"]["cells"]
    return cell["differences"][0]


def test_the_rates(by_context):
    rows = []
    for run in RUNS:
        for name, cell in summary(run)["cells"].items():
            rate = cell["pass_at_1"]
            broke = cell["first_outcomes"].get("toolchain_error", 0)
            others = rate["total"] - rate["passed"] - broke
            rows.append((run, f"`{name}` | {rate['total']} | {shown(rate)} | {broke} | {others}"))
    assert sorted(re.findall(r"\| \[?`(study-[\w-]+)`\S* \| (.*? \| \d+ \| \d+) \|", PAGE)) == sorted(rows)
    assert f"interval of `study-card-before` is {by_context['the rate with the first card']}." in PAGE


def test_the_comparisons(by_context, primary):
    differences = {"the revised card against the first": primary}
    for difference in summary("study-survey")["differences"]:
        name = f"{difference['cell']} against {difference['other']}"
        if difference["measure"] == "pass_at_1" and name in by_context:
            differences[name] = difference
    assert len(differences) == 5
    for name, difference in differences.items():
        interval = f"{points(difference['low'])} to {points(difference['high'])}"
        assert f" {name} | {points(difference['difference'])} | {interval} | {by_context[name]} | no |" in PAGE
    assert primary["verdict"] == "better"
    assert f"correction for {differences['vera-full against python']['comparisons']} comparisons" in PAGE


def test_the_repairs():
    blind = summary("study-survey-blind")["cells"]
    for name, cell in summary("study-survey")["cells"].items():
        passed = cell["pass_at_1"]["passed"]
        healed = f"{cell['pass_at_2e']['passed'] - passed} | {blind[name]['pass_at_2_blind']['passed'] - passed}"
        assert passed == 100 or f"| `{name}` | {100 - passed} | {healed} |" in PAGE


def test_every_failure_before_the_revised_card_is_one_of_three_bugs():
    causes = Counter()
    for run in ("study-survey", "study-koto", "study-card-before"):
        for sample in read_samples(PUBLISHED / run):
            if sample.first.judgement.outcome != "pass":
                text = sample.first.judgement.verdict.feedback + sample.first.reply.text
                causes[re.search(r"values remaining on stack|E602|array_find\(@Array<String>", text)[0]] += 1
    assert f"{causes['values remaining on stack']} first answers failed with that message" in PAGE
    assert f"`E602`. {causes['E602']} first answers" in PAGE
    assert f". {causes['array_find(@Array<String>']} first answers that use it" in PAGE


def test_the_readme(by_context, primary):
    before = summary("study-card-before")["cells"]["vera-full"]
    after = summary("study-card-after")["cells"]["vera-full"]
    rate = before["pass_at_1"]
    assert before["first_outcomes"] == {"pass": rate["passed"], "toolchain_error": rate["total"] - rate["passed"]}
    assert f"passed {shown(rate)} of {rate['total']} tasks, and all {rate['total'] - rate['passed']} failures" in README
    assert f"it passed {shown(after['pass_at_1'])}. That gain of {100 * primary['difference']:.1f} points" in README
    assert f"interval is {by_context['the revised card against the first']}." in README
    suites = read_seal(REPOSITORY).suites
    neutral = sum(len(suites[name].tasks) for name in ("starter", "core", "heldout", "wide", "large"))
    assert f"{neutral} are bundled" in README


def test_the_loop_shares_no_task_with_the_survey():
    tasks = {run: {sample.task for sample in read_samples(PUBLISHED / run)} for run in RUNS}
    assert tasks["study-survey"] == set((REPOSITORY / "examples/study/survey-tasks.txt").read_text().split())
    assert tasks["study-card-before"] == tasks["study-card-after"]
    assert tasks["study-survey"].isdisjoint(tasks["study-card-after"])


def test_contexts_carry_every_prompt_and_keep_samples_and_attempts_apart(tmp_path):
    messages = [{"role": "user", "content": "One\N{LINE SEPARATOR}line."}]
    asked = [("a", 0, 1), ("b", 0, 1), ("a", 1, 1), ("c", 0, 2)]
    with (tmp_path / "prompts.jsonl").open("w") as file:
        for task, sample, attempt in asked:
            line = {"task_id": task, "cell": "x", "sample": sample, "attempt": attempt, "messages": messages}
            print(json.dumps(line, ensure_ascii=False), file=file)
    script = [sys.executable, "-B", REPOSITORY / "examples/study/contexts.py", tmp_path / "chats"]
    subprocess.run([*script, "--split", tmp_path / "prompts.jsonl"], check=True)
    for prompts in tmp_path.glob("chats/*/prompts.txt"):
        numbers = re.findall(r"@@@@ CONVERSATION (\d+)", prompts.read_text())
        prompts.with_name("replies.txt").write_text("".join(f"@@@@ REPLY {number}\nNo.\n" for number in numbers))
    lines = [json.loads(line) for line in subprocess.check_output(script).splitlines()]
    assert sorted((line["task_id"], line["sample"], line["attempt"]) for line in lines) == sorted(asked)
    assert sorted(Counter(line["context"] for line in lines).values()) == [1, 1, 2]


@pytest.mark.slow
def test_the_history_joins_the_two_cards_although_the_survey_lies_between(tmp_path):
    points, left_out = read_points(Project(REPOSITORY, REPOSITORY), tmp_path / "reports")
    assert left_out == {}
    [chart] = [chart for chart in charts(points) if chart.cell == "vera-full"]
    before, _, _, after = (column.marks[0] for column in chart.slots)
    assert after.joined_to[0] == before.x


@pytest.mark.slow
def test_each_smallest_program_shows_its_bug():
    task = task_of([Function("smallest", "int", {"unused": "int"})], [Vector("smallest", [0], 1)])
    header = "public fn smallest(@Int -> @Int) requires(true) ensures(true) effects(pure)"
    symptoms = ["values remaining on stack at end of block", "E602", "but it should return 1"]
    with judge_with(required("vera")) as judge:
        for body, symptom in zip(re.findall(r"```vera (.*?) ```", PAGE), symptoms, strict=True):
            assert symptom in judge(f"```vera\n{header} {{ {body} }}\n```", task).feedback
