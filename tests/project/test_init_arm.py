import pytest
import yaml

from coldpass.errors import Problem
from coldpass.project.config import parse_arm, read_params
from coldpass.project.init import check_arm_name, choose_arm, create_project
from coldpass.runs.study import Study
from projects import Trial
from toys import configure


@pytest.mark.slow
def test_a_new_language_gets_one_message_until_it_is_filled_in(tmp_path):
    said = Trial(tmp_path).coldpass("init", "my bench", "--arm", "my-lang")
    assert "cd 'my bench' && coldpass check --arm my-lang" in said
    trial = Trial(tmp_path / "my bench")
    assert trial.shell("git", "status", "--porcelain") == ""
    assert list(yaml.safe_load((trial.root / "params.yaml").read_text())["arm"]) == ["my-lang", "python"]

    assert "conf/arm/my-lang.yaml is still a stub" in trial.coldpass("run", ok=False)
    trial.edit("conf/arm/my-lang.yaml", "TODO(coldpass)", "")
    with pytest.raises(Problem, match=r"cards/my-lang\.md is still a stub"):
        assert Study(trial.project, configure(trial)).prompts
    (trial.root / "cards/my-lang.md").unlink()
    assert "function sum_evens(" in Study(trial.project, configure(trial)).prompts["my-lang"]["sum-evens"]
    assert "my-lang is not there" in trial.coldpass("check", "--arm", "my-lang", ok=False)


def test_the_skeleton_is_an_arm_in_the_short_form(tmp_path):
    create_project(tmp_path)
    assert choose_arm(tmp_path, "toy") == ["conf/arm/toy.yaml", "cards/toy.md"]
    text = (tmp_path / "conf/arm/toy.yaml").read_text()
    assert parse_arm("toy", yaml.safe_load(text)).syntax
    assert len(text.splitlines()) <= 30


@pytest.mark.parametrize(("name", "chosen"), [("starlark", ["starlark", "python"]), ("python", ["python"])])
def test_a_bundled_arm_is_only_chosen(tmp_path, name, chosen):
    create_project(tmp_path)
    before = {path: path.read_bytes() for folder in ("arms", "cards") for path in tmp_path.glob(f"{folder}/**/*.*")}
    assert choose_arm(tmp_path, name) == []
    assert list(read_params(Trial(tmp_path).project).arm) == chosen
    assert before == {path: path.read_bytes() for path in before}


@pytest.mark.parametrize("name", ["", "Toy", "../toy", "a.b", "c++", "9p", "a b", "toy\n", "no", "null", "x" * 41])
def test_bad_names(name):
    with pytest.raises(Problem, match="cannot name an arm"):
        check_arm_name(name)


def test_a_bad_name_makes_nothing(tmp_path):
    assert "cannot name an arm" in Trial(tmp_path).coldpass("init", "new", "--arm", "", ok=False)
    assert not (tmp_path / "new").exists()
