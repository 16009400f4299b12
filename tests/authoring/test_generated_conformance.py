"""The conformance test of an arm in the short form."""

import json
import shutil
import subprocess

import pytest
from msgspec.structs import replace

from coldpass.authoring.conformance.check import conformance
from coldpass.corpus.load import load_suite
from coldpass.corpus.seal import read_suite
from coldpass.project.layout import Project
from judges import PROJECT, config
from projects import REPOSITORY, Trial
from short_form import FILES, PLAIN, plain, short_arm
from toys import model, small_project, states

BASICS = (REPOSITORY / "corpus/conformance/basics/reference/python/solution.py").read_bytes()


def check(arm, project=PROJECT, basics=BASICS):
    files = read_suite(REPOSITORY, "conformance")
    if basics:
        files["basics/reference/plain/solution.py"] = basics
    return list(conformance(project, config(), arm, [load_suite("conformance", files)]))


def not_ok(lines):
    return {what: state for what, state in states(lines).items() if state != "ok"}


def test_one_program_of_the_users_is_all_that_it_needs():
    lines = check(plain(), basics=None)
    assert not_ok(lines) == {"basics": "unchecked", "wrong, rejecting and crashing answers": "unchecked"}
    assert not_ok(check(plain())) == {}


@pytest.mark.parametrize(
    ("old", "new", "what", "key"),
    [
        ("import {module}", "use {module}", "a call", "imports"),
        ('true_value: "True"', 'true_value: "yes"', "bool", "true_value"),
        ("  none: None", "  none: None\n  escape: '%%%02x'", "str", "escape"),
        ("return str(value)", "return '%g' % value if type(value) is int else str(value)", "int", "program"),
        ("return str(value)", "return '%.6f' % value if type(value) is float else str(value)", "float", "program"),
        ("^(Name|", "^(", "an undefined name, in `no_such_name.no_such_field`", "broken"),
        ("|Recursion", "", "a crashing answer", "broken"),
    ],
)
def test_a_failure_names_the_line_to_change(tmp_path, old, new, what, key):
    text = PLAIN.replace(old, new)
    (tmp_path / "conf/arm").mkdir(parents=True)
    (tmp_path / "conf/arm/plain.yaml").write_text(text)
    failures = [line for line in check(plain(old, new), Project(tmp_path, REPOSITORY)) if line.state == "FAILED"]
    number = next(number for number, line in enumerate(text.split("\n"), 1) if line.startswith(f"  {key}:"))
    assert failures[0].what == what
    assert f".{key}` (line {number})" in failures[0].advice


def test_printing_that_hides_a_wrong_type_is_refused():
    """With an expression for each type, Python would print the text "7" as it prints the number."""
    show = {"join": "({parts| + })", "str": "str({value})", "int": "str({value})", "bool": "str({value})"}
    arm = plain(show=show, program="", test='result = {call}\nprint("{returned}" + {shown} + "{end}", flush=True)')
    arm = replace(arm, config=replace(arm.config, lacks=["float", "list", "tuple", "map", "optional", "record"]))
    failed = [what for what, state in not_ok(check(arm)).items() if state == "FAILED"]
    assert failed == ['"7" as int', "7 as str"]


def test_a_language_with_32_bits_passes_and_its_larger_vectors_are_listed():
    wrapping = "return str((value + 2**31) % 2**32 - 2**31 if type(value) is int else value)"
    narrow = plain("return str(value)", wrapping)
    assert not_ok(check(narrow))["int"] == "FAILED"
    lines = check(replace(narrow, config=replace(narrow.config, integers=[-(2**31), 2**31 - 1])))
    assert not_ok(lines) == {"a vector of basics": "left out"}
    assert "flip_sign(-2147483649) needs larger integers" in [line.detail for line in lines]


@pytest.mark.slow
@pytest.mark.parametrize("name", FILES)
def test_koto_and_the_examples_pass(tmp_path, name):
    short_arm(name)
    trial = small_project(tmp_path / "project")
    if name != "koto":
        shutil.copytree(REPOSITORY / "examples" / name, trial.root, dirs_exist_ok=True)
        trial.seal()
    said = trial.coldpass("check", "--arm", name)
    assert f"The arm {name} passes the conformance test." in said
    assert "left out" not in said


def plain_project(root, extra=""):
    trial = Trial(root)
    toolchain = (REPOSITORY / "conf/arm/python.yaml").read_text().partition("toolchain:")[2].partition("\n# -I")[0]
    trial.write("conf/arm/plain.yaml", f"{PLAIN}{extra}\ntoolchain:{toolchain}\n")
    return trial


def test_a_task_beyond_an_arms_integers_is_in_no_comparison_with_it(tmp_path, monkeypatch):
    trial = plain_project(tmp_path / "project", "integers: [-9, 9]")
    with model(trial, lambda _: "```\npass\n```", monkeypatch) as run:
        run("suite=cases", "arm=[plain,python]", "tasks=[boxes-needed,name-badge]", "repair=off")
    assert trial.summary["cells"]["plain"]["left_out"] == {"boxes-needed": "it needs larger integers than the arm has"}
    assert [difference["tasks"] for difference in trial.summary["differences"]] == [1]
    trial.coldpass("publish", "narrow")
    trial.coldpass("verify", "narrow")


@pytest.mark.parametrize("arm", ["plain", "python"])
def test_a_kept_folder_runs_by_hand_as_it_did_in_the_sandbox(tmp_path, arm):
    trial = plain_project(tmp_path / "project")
    replies = ["```\ndef name_badge(name):\n    return name +\n```", "No code."]
    trial.write(
        "answers.jsonl", "".join(json.dumps({"task_id": "name-badge", "reply": text}) + "\n" for text in replies)
    )
    command = ["judge", "answers.jsonl", "--suite", "cases", "--arm", arm, "--out", "out.jsonl", "--keep", "it's kept"]
    assert "Kept 1 candidates" in trial.coldpass(*command)
    step = trial.root / "it's kept/1-name-badge/1"
    assert "return name +" in (step / "work/solution.py").read_text()
    assert "SyntaxError" in (step / "output.txt").read_text()
    by_hand = subprocess.run([step / "commands.sh"], capture_output=True, text=True, check=False)
    assert "SyntaxError" in by_hand.stdout + by_hand.stderr
    assert "a new or an empty folder" in trial.coldpass(*command, ok=False)
