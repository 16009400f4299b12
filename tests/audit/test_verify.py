import json
import os
import re
import shutil

import pytest
from msgspec.structs import replace
from typer.testing import CliRunner

import coldpass
from coldpass.cli.main import app
from coldpass.hashing import hash_file
from coldpass.records.replies import Message, Usage
from coldpass.records.runs import Attempt, Draw, Fix
from coldpass.runs.find import files_of
from coldpass.runs.folder import read_attempts, write_json, write_lines
from projects import Trial
from publishing import contents

FAILED = "Attempt 1 of sample 0 of is-weekend in python"


@pytest.fixture
def folder(published_once, tmp_path, monkeypatch):
    """A copy of the published run, outside any project."""
    monkeypatch.chdir(tmp_path)
    return shutil.copytree(published_once.first, tmp_path / "run")


def command(*arguments):
    """Return the status and the words of a command that runs in this process."""
    result = CliRunner().invoke(app, list(map(str, arguments)))
    assert isinstance(result.exception, coldpass.Problem | SystemExit | None)
    return result.exit_code, result.output + str(result.exception)


def rehash(folder, **claims):
    """Fix the manifest's hashes, as one would who knows of it."""
    manifest = json.loads((folder / "manifest.json").read_text())
    manifest["files"] = {path: hash_file(folder / path) for path in files_of(folder) if path != "manifest.json"}
    write_json(folder / "manifest.json", manifest | claims)


def hide_evidence_hash(folder):
    """The first release wrote none."""
    readme = folder / "README.md"
    readme.write_text(re.sub("- Hash of the evidence.*\n", "", readme.read_text()))


def forge(folder, number, change):
    """Change the attempts of that number on is-weekend in python, and work out their keys and checksums anew."""
    attempts = []
    for attempt in read_attempts(folder, number):
        if (attempt.judgement.task, attempt.judgement.cell) == ("is-weekend", "python"):
            attempt = change(attempt)
        reply = replace(attempt.reply, key=attempt.reply.request.key).checksummed()
        attempts.append(Attempt(reply, replace(attempt.judgement, reply_key=reply.key).checksummed()))
    draws = [Draw(attempt.judgement.task, attempt.judgement.cell, attempt.reply) for attempt in attempts]
    write_lines(folder / f"replies-{number}.jsonl", draws)
    write_lines(folder / f"verdicts-{number}.jsonl", [attempt.judgement for attempt in attempts])
    hide_evidence_hash(folder)
    rehash(folder)


def with_reply(**fields):
    return lambda attempt: replace(attempt, reply=replace(attempt.reply, **fields))


def with_request(**fields):
    return lambda attempt: with_reply(request=replace(attempt.reply.request, **fields))(attempt)


def with_message(position, rewrite, samples=(0, 1)):
    def change(attempt):
        messages = list(attempt.reply.request.messages)
        if attempt.reply.request.sample in samples:
            messages[position] = Message(messages[position].role, rewrite(messages[position].content))
        return with_request(messages=messages)(attempt)

    return change


def with_judgement(**fields):
    return lambda attempt: replace(attempt, judgement=replace(attempt.judgement, **fields))


def with_verdict(**fields):
    return lambda attempt: with_judgement(verdict=replace(attempt.judgement.verdict, **fields))(attempt)


def with_results(rewrite):
    return lambda attempt: with_verdict(results=rewrite(attempt.judgement.verdict.results))(attempt)


def with_a_fix(attempt):
    return with_judgement(fix=Fix(attempt.judgement.candidate, attempt.judgement.verdict))(attempt)


def edit(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new, 1))


def test_a_copy_alone_verifies_anywhere_and_rejudges_in_a_new_project(publisher, tmp_path):
    shutil.copytree(publisher.first, tmp_path / "nowhere/copy")
    assert "verifies" in Trial(tmp_path / "nowhere").coldpass("verify", "copy")
    stranger = Trial(tmp_path / "stranger", bundled=True)
    said = stranger.coldpass("rejudge", str(tmp_path / "nowhere/copy"), "--check")
    assert "Attempts: 12. Flips: 0. Calls: 0. Verdicts computed: 4." in said
    assert contents(tmp_path / "nowhere/copy") == contents(publisher.first)
    assert not (stranger.root / "runs/store/replies").exists()


EDITS = [
    ("replies-1.jsonl", "return False", "return True", 1, f"{FAILED}: the reply differs"),
    ("verdicts-1.jsonl", '"outcome":"wrong"', '"outcome":"pass"', 1, f"{FAILED}: the verdict differs"),
    ("corpus/cases/is-weekend/vectors.json", "[8]", "[9]", 1, "corpus/cases/is-weekend is missing, or is not"),
    ("corpus/cases/is-weekend/task.yaml", "tier: S", "tier: L", 1, "A task's labels"),
    ("corpus/cases/is-weekend/reference/python/solution.py", "def ", "def not_", 1, "another hash of the evidence"),
    ("corpus/cases/is-weekend/notes.md", "", "Reviewed.", 1, "another hash of the evidence"),
    ("cards/python.md", "Python", "good Python", 1, "cards/python.md is not the card"),
    ("run.json", '"model": "fake"', '"model": "small"', 1, "another model"),
    ("run.json", '"provider": "openai"', '"provider": "local"', 1, "The provider in run.json"),
    ("run.json", '"repair": "error"', '"repair": "blind"', 1, "other feedback than `repair=blind`"),
    ("run.json", '"suite_size": 5', '"suite_size": 2', 1, "not those of the seal"),
    ("run.json", '"language": "Python"', '"language": "Mine"', 1, "another hash of the evidence"),
    ("manifest.json", '"other_trials": 0', '"other_trials": 4', 1, "another hash of the evidence"),
    ("manifest.json", '"partial": true', '"partial": false', 1, "`partial` or `date`"),
    ("summary.json", '"rate": 0.5', '"rate": 0.9', 3, "`cells.starlark-none.pass_at_1.rate` is 0.9"),
    ("summary.json", "", "{}", 3, "summary.json is not what"),
    ("metrics.json", "0.5", "0.9", 3, "is 0.9, but the records give 0.5"),
    ("attempts.csv", "wrong", "pass", 3, "attempts.csv is not what"),
    ("plot.svg", "python", "mine", 3, "plot.svg is not what"),
    ("report.md", "50.0%", "90.0%", 3, "report.md is not what"),
    ("report.html", "50.0%", "90.0%", 3, "report.html is not what"),
    ("README.md", "2 of the suite's 5", "all", 3, "README.md is not what"),
    ("results.html", "", "100%", 3, "results.html is no part of a run"),
    ("corpus/cases/other/ticket.md", "", "More.", 1, "corpus/cases/other"),
]


@pytest.mark.parametrize(("file", "old", "new", "status", "fault"), EDITS)
def test_an_edit_fails_with_the_hashes_fixed_whatever_release_the_run_claims(folder, file, old, new, status, fault):
    assert command("verify", folder)[0] == 0
    if old:
        edit(folder / file, old, new)
    else:
        (folder / file).parent.mkdir(exist_ok=True)
        (folder / file).write_text(new)
    assert command("verify", folder)[0] == status
    rehash(folder)
    got, said = command("verify", folder)
    assert got == status and fault in said

    edit(folder / "run.json", f'"coldpass": "{coldpass.__version__}"', '"coldpass": "0.1.0"')
    hide_evidence_hash(folder)
    rehash(folder, report_code="0")
    assert command("verify", folder)[0] in (1, 3)


@pytest.mark.parametrize(
    ("number", "change", "fault"),
    [
        (1, with_message(0, lambda card: card + " Days are 1 to 7."), "another card than its cell"),
        (1, with_message(1, lambda prompt: "Write anything."), "does not hold the task's ticket"),
        (1, with_message(1, lambda prompt: prompt + " Mind day 8.", [1]), "another prompt than other samples"),
        (1, with_request(trial=4), "another model, setting or trial"),
        (1, with_request(settings={"temperature": 0}), "another model, setting or trial"),
        (2, with_message(1, lambda prompt: prompt + " Mind day 8."), "does not continue the attempt before it"),
        (2, with_message(2, lambda reply: "A better start."), "repairs another reply"),
        (2, with_message(3, lambda repair: repair + "\n\nReturn day > 5."), "other feedback than `repair=error`"),
        (2, with_message(3, lambda repair: repair.replace("should", "must")), "other feedback than `repair=error`"),
    ],
)
def test_records_of_other_requests_are_refused_by_every_reader(folder, number, change, fault):
    forge(folder, number, change)
    for reader in (["verify"], ["compare", folder], ["show", "is-weekend", "--run"], ["upgrade", "--run"]):
        status, said = command(*reader, folder)
        assert status == 1 and fault in said
    with pytest.raises(coldpass.Problem, match=re.escape(fault)):
        coldpass.load_run(folder)


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        (with_judgement(outcome="truncated"), "does not follow from the verdict"),
        (with_judgement(candidate={}), "there is no candidate"),
        (with_a_fix, "was not due"),
        (with_verdict(compiled=False), "`compiled` does not follow"),
        (with_verdict(error="E1"), "no part of the feedback"),
        (with_results(lambda results: results + results[:1] * 20), "one result for each vector"),
        (with_results(lambda results: [replace(r, outcome="pass") for r in results]), "follow from the results"),
        (with_results(lambda results: [replace(r, bad_input=False) for r in results]), "does not fit its vector"),
        (with_results(lambda results: [replace(r, on_purpose=True) for r in results]), "does not fit its vector"),
        (with_reply(cost_usd=-1.0), "is negative"),
        (with_reply(usage=Usage(output=-500)), "is negative"),
    ],
)
def test_a_verdict_that_no_judge_gives_fails_with_its_checksum_fixed(folder, change, fault):
    forge(folder, 1, change)
    status, said = command("verify", folder)
    assert status == 1 and fault in said


def test_a_failed_task_cannot_be_passed_off_as_left_out(folder):
    for path in folder.glob("*.jsonl"):
        lines = path.read_text().splitlines(keepends=True)
        path.write_text("".join(line for line in lines if '"task":"is-weekend","cell":"python"' not in line))
    run = json.loads((folder / "run.json").read_text())
    next(cell for cell in run["cells"] if cell["name"] == "python")["left_out"] = {"is-weekend": "the arm lacks int"}
    write_json(folder / "run.json", run)
    rehash(folder)
    assert "python leaves out is-weekend, though its arm can take" in command("verify", folder)[1]


def test_pages_are_drawn_anew_and_each_figure_that_differed_is_named(folder):
    published = contents(folder)
    summary = coldpass.load_run(folder).summary
    edit(folder / "summary.json", '"passed": 2', '"passed": 4')
    (folder / "report.html").unlink()
    (folder / "attempts").mkdir()
    (folder / "attempts/7.js").write_text("Of another release.")
    rehash(folder)
    forged = contents(folder)
    assert f"coldpass upgrade --run {folder}" in command("verify", folder)[1]
    assert coldpass.load_run(folder).summary == summary
    assert command("compare", folder, folder)[0] == 0

    assert ".passed` is 4, but the records give 2" in command("upgrade", "--dry-run", "--run", folder)[1]
    assert contents(folder) == forged
    assert ".passed` is 4, but the records give 2" in command("upgrade", "--run", folder)[1]
    assert contents(folder) == published


def test_drawing_anew_changes_nothing_beside_a_users_file_or_a_damaged_record(folder):
    (folder / "report.md").write_text("Old.")
    (folder / "notes.md").write_text("Mine.")
    before = contents(folder)
    assert "notes.md is no part of a run" in command("upgrade", "--run", folder)[1]
    assert contents(folder) == before
    edit(folder / "replies-1.jsonl", "return False", "return True")
    before = contents(folder)
    assert "do not hold" in command("upgrade", "--run", folder)[1]
    assert contents(folder) == before


@pytest.mark.parametrize("attempts", ["12", "2"])
def test_a_deleted_failure_is_named(folder, attempts):
    for path in folder.glob(f"*-[{attempts}].jsonl"):
        lines = path.read_text().splitlines(keepends=True)
        lines.remove(next(line for line in lines if '"task":"is-weekend","cell":"python"' in line))
        path.write_text("".join(lines))
    rehash(folder)
    said = command("verify", folder)[1]
    assert all(word in said.lower() for word in ("sample 0", "is-weekend", "python"))


def test_a_link_an_oversized_file_and_a_path_out_of_the_folder_are_refused(publisher):
    (publisher.first / "link").symlink_to(publisher.root / "conf")
    for reader in (["verify"], ["rejudge"], ["reproduce"], ["compare", "current"]):
        assert "link is a link" in publisher.coldpass(*reader, "first", ok=False)
    (publisher.first / "link").unlink()
    edit(publisher.first / "manifest.json", '"README.md"', '"../../../dvc.yaml"')
    assert "../../../dvc.yaml lies outside the run" in publisher.coldpass("verify", "first", ok=False)
    edit(publisher.first / "run.json", '"suite": "cases"', '"suite": "../../../../corpus/cases"')
    assert "no plain name" in publisher.coldpass("rejudge", "first", ok=False)
    os.truncate(publisher.first / "run.json", 65 << 20)
    assert "larger than 64 MiB" in publisher.coldpass("verify", "first", ok=False)


def test_a_strangers_arm_never_runs(publisher, tmp_path):
    facts = publisher.facts("runs/published/first")
    facts["arms"]["python"]["config"]["python"]["run"] = ["touch", str(tmp_path / "ran")]
    (publisher.first / "run.json").write_text(json.dumps(facts))
    hide_evidence_hash(publisher.first)
    rehash(publisher.first)
    said = publisher.coldpass("rejudge", "first", "sandbox=off", "--check")
    assert "arm python: arm.python.run" in said
    assert not (tmp_path / "ran").exists()
    (publisher.root / "conf/arm/starlark.yaml").unlink()
    assert "no arm named starlark" in publisher.coldpass("rejudge", "first", ok=False)


def test_a_pattern_that_never_ends_is_cut_short(publisher):
    facts = publisher.facts("runs/published/first")
    facts["arms"]["starlark"]["error_class"] = r"(?s)(.*)*(.*)*\0"
    (publisher.first / "run.json").write_text(json.dumps(facts))
    hide_evidence_hash(publisher.first)
    rehash(publisher.first)
    assert "takes too long" in publisher.coldpass("verify", "first", ok=False)
