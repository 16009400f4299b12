"""A framework's own checkout, and the gate and the pins on project tasks."""

import json
import shutil
import subprocess

import pytest

from frameworks import SOLVES, TASK, make_workshop


def git(folder, *arguments):
    who = ["-c", "user.name=tests", "-c", "user.email=tests"]
    return subprocess.run(["git", *who, *arguments], cwd=folder, check=True, capture_output=True, text=True).stdout


@pytest.fixture(scope="module")
def first_run(tmp_path_factory):
    """The check `test` goes through the framework, as it does with a real one."""
    project = make_workshop(tmp_path_factory.mktemp("gate") / "project")
    project.edit("conf/arm/kit.yaml", "  programs:\n", '  programs:\n    kit-test: [sh, "{framework}/test.sh"]\n')
    project.write("kit/test.sh", "sh runner.sh\n")
    for task in ("fresh", "greet"):
        project.edit(f"corpus/kit/{task}/task.yaml", "sh runner.sh", "kit-test")
    project.seal()
    project.agent(f"{SOLVES}; rm secret; printf '\\376' > icon; mkdir bin; touch bin/tool; chmod +x bin/tool")
    project.coldpass("publish", "first")
    project.starts()
    return project


@pytest.fixture
def checkout(first_run, tmp_path):
    shutil.copytree(first_run.root / "kit", tmp_path / "own [1]/kit")
    folder = tmp_path / "own [1]"
    git(folder, "init", "--quiet")
    git(folder, "add", ".")
    git(folder, "commit", "--quiet", "--message", "Start")
    return folder


def using(checkout):
    return [f"+arm.kit.project.checkout='{checkout}'", "+arm.kit.project.in_checkout=kit"]


def test_a_breaking_edit_is_a_regression_with_the_answers_that_flip(first_run, checkout, tmp_path):
    gate = ["rejudge", "first", *using(checkout), "--fail-on", "regression", "--markdown", f"{tmp_path}/comment.md"]
    assert "Flips: 0" in first_run.coldpass(*gate)

    (checkout / "kit/test.sh").write_text('[ "$(sh app.sh)" = hello ] || ! echo No way. && sh runner.sh\n')
    said = first_run.coldpass(*gate, ok=False)
    assert "greet in kit-full, sample 0, attempt 1: pass → wrong (check test)" in said
    assert "The reference of greet now fails:\n  The check `test` failed:\n  No way." in said
    assert "with uncommitted changes" in said
    assert "References that broke: greet (check test)." in (tmp_path / "comment.md").read_text()
    assert first_run.starts() == 0


def test_a_broken_reference_is_a_regression_although_no_answer_flips(first_run, checkout):
    with (checkout / "kit/kit.sh").open("a") as scaffolder:
        scaffolder.write("""echo '[ "$(sh app.sh)" = hello ] && sh tests/test.sh' > runner.sh\n""")
    said = first_run.coldpass("rejudge", "first", *using(checkout), "--fail-on", "regression", ok=False)
    assert "greet, reference: pass → wrong (check test)" in said
    assert "Flips: 1." in said


def test_with_the_runs_own_framework_a_failing_reference_is_no_regression(first_run):
    said = first_run.coldpass("rejudge", "first", "arm.kit.project.protect=[app.sh]", ok=False)
    assert "cannot be trusted to judge" in said


def test_the_advice_keeps_the_checkout(first_run, checkout):
    said = first_run.coldpass("rejudge", "first", *using(checkout), "arm.kit.project.protect=[app.sh]", ok=False)
    assert "Is your checkout built" in said
    assert f"++arm.kit.project.checkout='\"'\"'{checkout}" in said


def test_show_names_the_files_that_an_agent_changed(first_run):
    assert "Changed, as --full shows: app.sh, bin/tool" in first_run.coldpass("show", "greet", "--run", "first")


def test_a_run_records_the_commit_and_whether_the_tree_was_clean(workshop, checkout):
    def recorded():
        said = workshop.coldpass("run", *workshop.chosen, *using(checkout))
        arm = json.loads((workshop.root / "runs/current/run.json").read_text())["arms"]["kit"]
        assert arm["version"] in " ".join(said.split())
        return arm["checkout"], "Verdicts computed: 0" not in said

    def head():
        return git(checkout, "rev-parse", "HEAD").strip()

    (checkout / "kit/NEWS").write_text("An edit.")
    assert recorded() == ({"commit": head(), "clean": False}, True)
    git(checkout, "add", ".")
    git(checkout, "commit", "--quiet", "--message", "News")
    assert recorded() == ({"commit": head(), "clean": True}, False)
    assert str(checkout.parent) not in (workshop.root / "runs/current/run.json").read_text()


def test_an_agents_answer_is_pinned_and_replayed(first_run, checkout, tmp_path):
    assert "holds   greet-kit-0" in first_run.coldpass("pin", "greet")
    pin = first_run.root / "pins/greet-kit-0"
    assert (pin / "answer/icon").read_bytes() == b"\xfe"
    (tmp_path / "changes").mkdir()
    (tmp_path / "changes/app.sh").write_text("echo farewell\n")
    wrong = ["--file", str(tmp_path / "changes"), "--arm", "kit", "--fails-with", "Not so."]
    assert "holds   greet-kit" in first_run.coldpass("pin", "kit/greet", *wrong)

    whole = "if [ -x bin/tool ]; then [ ! -e secret ] && echo Whole. && exit 1; fi; sh runner.sh\n"
    (checkout / "kit/test.sh").write_text(whole)
    said = first_run.coldpass("replay", *using(checkout), ok=False)
    assert "BROKEN  greet-kit-0: It must pass" in said
    assert "Whole." in said
    assert "Pins that do not hold: 1 of 2." in said

    (checkout / "kit/test.sh").write_text("echo Not so.; exit 1\n")
    said = first_run.coldpass("replay", *using(checkout), ok=False)
    assert "BROKEN  greet-kit: The task's reference now fails the check `test`." in said


@pytest.mark.parametrize(
    "step",
    ["exec 3<>/dev/tcp/127.0.0.1/9", "echo > {outside}/file", "cat {outside}/../project/dvc.yaml", "no-such-tool"],
)
def test_a_step_that_the_sandbox_blocks_is_no_framework_bug(workshop, step):
    step = step.format(outside=workshop.outside)
    workshop.write("corpus/kit/fresh/task.yaml", TASK.replace("[kit new]", f"[kit new, '{step}']"))
    workshop.seal()
    said = workshop.coldpass("run", *workshop.chosen, ok=False)
    assert f"The sandbox has blocked `{step}` in fresh" in said
    assert "Framework bug" not in said
    assert not (workshop.root / "runs/current/summary.json").exists()
