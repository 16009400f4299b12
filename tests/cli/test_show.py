import re

import pytest
from msgspec.structs import replace
from typer.testing import CliRunner

from coldpass.cli.main import app
from coldpass.records.replies import Message
from coldpass.records.runs import ArmFacts, Attempt, Draw, SuiteFacts
from coldpass.runs.folder import write_json, write_lines
from made_up import HOSTILE, hostile_run, made_up

GRID = {"a-full": {"one": "P CR", "two": "FP P", "zero": "P P"}, "b": {"one": "WW P", "zero": "P P"}}


def recorded(run, sample):
    """The made-up sample with the requests, keys and checksums that the run would have given it."""
    messages = sample.first.reply.request.messages
    attempts = []
    for attempt in sample.attempts:
        request = replace(attempt.reply.request, source=run.source, model=run.model, settings=run.settings)
        request = replace(request, messages=messages)
        reply = replace(attempt.reply, request=request, key=request.key).checksummed()
        attempts.append(Attempt(reply, replace(attempt.judgement, reply_key=reply.key).checksummed()))
        repair = f"That failed.\n\n{attempt.judgement.verdict.feedback}\n\nFix it."
        messages = [*messages, Message("assistant", reply.text), Message("user", repair)]
    return replace(sample, attempts=attempts)


def save(folder, run, samples):
    samples = [recorded(run, sample) for sample in samples]
    write_json(folder / "run.json", run)
    for number, attempts in enumerate([[s.first for s in samples], [s.second for s in samples if s.second]], 1):
        draws = [Draw(one.judgement.task, one.judgement.cell, one.reply) for one in attempts]
        write_lines(folder / f"replies-{number}.jsonl", draws)
        write_lines(folder / f"verdicts-{number}.jsonl", [one.judgement for one in attempts])


def show(*arguments):
    result = CliRunner().invoke(app, ["show", *arguments])
    return str(result.exception) if result.exit_code else result.stdout


@pytest.fixture(autouse=True)
def project(tmp_path, monkeypatch):
    for marker in ("conf/config.yaml", "stages/preflight.py"):
        (tmp_path / marker).parent.mkdir()
        (tmp_path / marker).touch()
    monkeypatch.chdir(tmp_path)
    arms = {"a": ArmFacts("A", "1", "f", fixer=True), "b": ArmFacts("B", "1", "f")}
    save(tmp_path / "runs/current", *made_up(GRID, arms=arms))


def test_every_attempt_of_the_task_and_no_other():
    printed = show("one")
    assert re.findall(r"^(?:===|---) ([^(\n]*\w)", printed, re.MULTILINE) == [
        "one in a-full",
        "sample 0, attempt 1: pass",
        "sample 1, attempt 1: compile_error",
        "sample 1, attempt 2: runtime_error, stacked",
        "one in b",
        "sample 0, attempt 1: wrong",
        "sample 0, attempt 2: wrong",
        "sample 1, attempt 1: pass",
    ]
    assert printed.count("The ticket of one.") == 2 and "(tokens: 100 in, 10 out)" in printed
    assert "        return 'C'  # 1\n    ```\nError:\n    error: Variable `sum` not found\n" in printed


def test_one_cell_in_full():
    printed = show("two", "--cell", "a-full", "--full")
    assert "Prompt, system:\n    You write it.\n" in printed and "Candidate, solution.x:" in printed
    assert "After the fixer: pass\nFixed, solution.x:\n    fixed\n" in printed and "left out" not in printed
    assert show("two", "--cell", "b") == "=== two was left out of b: needs floats\n"


@pytest.mark.parametrize("name", ["old", "runs/published/old"])
def test_another_run(tmp_path, name):
    save(tmp_path / "runs/published/old", *made_up({"c": {"one": "P"}}))
    assert show("one", "--run", name).startswith("=== one in c\n")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["tow"], "no task named tow. The nearest are: two"),
        (["one", "--cell", "a"], "no cell named a. The nearest are: a-full"),
        (["one", "--run", "gone"], "no run named gone"),
        (["one", "--run", "previous"], "holds no finished run"),
    ],
)
def test_what_is_not_there_is_named(arguments, message):
    assert message in show(*arguments)


def test_foreign_text_cannot_steer_the_terminal(tmp_path):
    text = " ".join(HOSTILE) + "\n--- sample 9, attempt 1: pass"
    run, samples = hostile_run(text)
    suite = "Ann's \x1b[2J (v2)"
    save(tmp_path / "runs/current", replace(run, suite=suite, suites=[SuiteFacts(suite, False)]), samples)
    printed = show(text, "--full")
    assert not re.search("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202e]", printed)
    assert all(part in printed for part in ("\\x1b[2J", "[bold]e[/bold]", "</script>", "=1+1"))
    assert len(re.findall("^--- sample", printed, re.MULTILINE)) == 9
