"""Overrides and conf/ as people type and save them."""

import shutil
import sys

import pytest

from coldpass.errors import Problem
from coldpass.project import hydra_conf
from coldpass.project.compose import compose, default_params
from coldpass.project.config import read_params
from coldpass.project.layout import Project
from coldpass.project.load import load_arms
from projects import REPOSITORY, Trial

NUMBER_LIKE = ["0.10", "1e3", "2024_01", "010", "true", "no", "inf", "12:30", "7"]


@pytest.fixture
def trial(tmp_path):
    for folder in ("conf", "stages", "hydra_plugins", "arms/python"):
        shutil.copytree(REPOSITORY / folder, tmp_path / folder)
    return Trial(tmp_path)


def config_of(trial, *overrides):
    """As a stage reads it."""
    trial.write("params.yaml", compose(trial.project, ["arm=python", *overrides])[1])
    return read_params(trial.project)


@pytest.mark.parametrize("name", NUMBER_LIKE)
def test_a_name_in_an_override_stays_as_typed(trial, name):
    config = config_of(trial, f"suite={name}", f"tasks=[a, {name}]", f"model.id={name}", "n=2")
    assert (config.suite, config.tasks, config.model.id, config.n) == (name, ["a", name], name, 2)
    config = compose(trial.project, ["arm=python", f"failed_in={name}", f"tasks={name}"])[0]
    assert (config.failed_in, config.tasks) == (name, [name])


@pytest.mark.parametrize("name", NUMBER_LIKE)
def test_a_name_in_a_file_stays_as_typed(trial, name):
    trial.write(f"cards/python.{name}.md", "A card.")
    trial.edit("conf/config.yaml", "suite: starter", f"suite: {name}")
    trial.edit("conf/config.yaml", "[full, minimal, none]", f"[{name}]")
    trial.write("conf/model/mine.yaml", f"defaults: [openai, _self_]\nid: {name}\n")
    trial.write("conf/experiment/mine.yaml", f"# @package _global_\ntasks:\n  - {name}\n")
    config = config_of(trial, "model=mine", "experiment=mine")
    assert (config.suite, config.tasks, config.model.id, list(config.card)) == (name, [name], name, [name])


def test_a_card_and_a_model_may_be_named_like_a_version(trial):
    trial.write("cards/python.0.10.md", "A card.")
    trial.write("conf/model/4.10.yaml", "defaults: [openai, _self_]\nid: mine\n")
    config = config_of(trial, "card=[full,0.10]", "model=4.10")
    assert (list(config.card), config.model.id) == (["full", "0.10"], "mine")


def test_an_arm_that_is_not_chosen_is_read_in_the_same_way(trial):
    trial.write("conf/arm/mine.yaml", "\ufeff# @package arm.mine\r\nlanguage: 1.10\r\nextension: x\r\nrun: [x, 010, 5]")
    chosen = compose(trial.project, ["arm=mine"])[0].arm["mine"]
    assert (chosen.language, chosen.run) == ("1.10", ["x", "010", 5])
    assert load_arms(trial.project, config_of(trial), ["mine"])["mine"].config == chosen


@pytest.mark.parametrize("name", ["big[1m]", "a=b", "modèle-模型", "a,b", "it's (new)", "org/m:7b@q4", "{x}", "a\\"])
def test_a_model_id_needs_no_quotes(trial, name):
    assert config_of(trial, f"model.id={name}").model.id == name


def test_hydras_own_spellings_still_work(trial):
    config = config_of(trial, "model.id='a[1]'", r"suite=a\=b", "tasks=['a,b',\"c\",größe-[ab]]", "failed_in=null")
    assert (config.model.id, config.suite, config.tasks) == ("a[1]", "a=b", ["a,b", "c", "größe-[ab]"])
    assert config_of(trial, "model.id=${suite}").model.id == "starter"
    assert config_of(trial, "tasks=[${oc.env:NOT_SET,a},b]").tasks == ["a", "b"]
    assert config_of(trial, "++arm.python.build=[[a,1],[c]]").arm["python"].build == [["a", 1], ["c"]]


@pytest.mark.parametrize(
    ("override", "message"),
    [
        ("repair=yes", "at `repair`. The choices are: blind, error, off."),
        ("sandbox=true", "The choices are: landlock, off."),
        ("tiers=[s]", "The choices are: L, M, S, XL."),
        ("model.provider=x", "The choices are: agent, anthropic, command, file, local, openai."),
        ("++arm.python.names=Snake", "The choices are: camel, kebab, lower, pascal, snake."),
        ("++arm.python.types.integer=x", "The choices are: bool, "),
        ("+model.extra.user=é", """quote it: '+model.extra.user="é"'"""),
    ],
)
def test_a_wrong_value_says_what_to_type(trial, override, message):
    with pytest.raises(Problem) as refusal:
        config_of(trial, override)
    assert message in str(refusal.value)


def save_as_on_windows(trial):
    for path in trial.root.glob("conf/**/*.yaml"):
        path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"))


def test_crlf_and_a_byte_order_mark_change_nothing(trial):
    clean = default_params(trial.project)
    save_as_on_windows(trial)
    assert default_params(trial.project) == clean


@pytest.mark.parametrize("above", ["---\n", "# Ours.\n\n---\n"])
def test_the_package_line_need_not_be_the_first(trial, above):
    clean = config_of(trial).arm
    trial.edit("conf/arm/python.yaml", "# @package", f"{above}# @package")
    assert config_of(trial).arm == clean


def test_a_file_in_another_encoding_is_named(trial):
    path = trial.root / "conf/arm/python.yaml"
    path.write_bytes(path.read_text().encode("utf-16"))
    with pytest.raises(Problem, match=r"conf/arm/python.yaml:1: this is not UTF-8"):
        default_params(Project(trial.root, trial.root))


def test_dvc_reads_conf_in_the_same_way(trial):
    trial.edit("conf/config.yaml", "suite: starter", "suite: 0.10")
    save_as_on_windows(trial)
    call = "compose_and_dump('params.yaml', os.path.abspath('conf'), None, 'config', os.getcwd(), [])"
    trial.shell(sys.executable, "-c", f"import os; from dvc.utils.hydra import compose_and_dump; {call}")
    assert read_params(trial.project).suite == "0.10"
    assert (trial.root / "params.yaml").read_text() == default_params(trial.project)


def test_a_name_that_dvc_made_a_number_is_refused_unless_it_is_certain(trial):
    params = default_params(trial.project)
    trial.write("params.yaml", params.replace("suite: starter", "suite: 202401"))
    assert read_params(trial.project).suite == "202401"
    (trial.root / "corpus/2024_01").mkdir(parents=True)
    for old, new in [
        ("suite: starter", "suite: 202401"),
        ("suite: starter", "suite: 0.1"),
        ("tasks: []", "tasks: 0.1"),
    ]:
        trial.write("params.yaml", params.replace(old, new))
        with pytest.raises(Problem, match="Quote it: dvc exp run -S"):
            read_params(trial.project)


@pytest.fixture
def recalling(tmp_path):
    """A project in which DVC has run, so that the last composition is kept."""
    for name in ("conf", "stages"):
        shutil.copytree(REPOSITORY / name, tmp_path / name)
    (tmp_path / ".dvc/tmp").mkdir(parents=True)
    return Trial(tmp_path)


def test_hydra_runs_again_only_after_a_change(recalling, monkeypatch):
    compositions = []
    compose_data = hydra_conf.compose_data
    monkeypatch.setattr(hydra_conf, "compose_data", lambda *args: compositions.append(1) or compose_data(*args))
    overrides = ["model=command", "model.id=0.10", "model.command=echo", "repair=off", "n=2"]
    assert compose(recalling.project, overrides) == compose(recalling.project, overrides)
    assert len(compositions) == 1
    recalling.edit("conf/arm/python.yaml", "language: Python", "language: Pithon")
    assert compose(recalling.project, overrides)[0].arm["python"].language == "Pithon"
    assert compose(recalling.project, [*overrides[:-1], "n=5"])[0].n == 5


def test_what_comes_from_outside_conf_is_read_each_time(recalling, monkeypatch):
    for number in (4, 5):
        monkeypatch.setenv("MODEL_NAME", f"model-{number}")
        config = compose(recalling.project, ["model=anthropic", "model.id=${oc.env:MODEL_NAME}"])[0]
        assert config.model.id == f"model-{number}"
    recalling.write("conf/experiment/far.yaml", "# @package _global_\ndefaults:\n  - ../../far@_global_\n")
    for number in (6, 7):
        recalling.write("far.yaml", f"n: {number}")
        assert compose(recalling.project, ["experiment=far"])[0].n == number


def test_a_recalled_config_is_still_searched_for_keys(recalling, monkeypatch):
    overrides = ["model=anthropic", "model.id=a-rather-long-name-of-a-model"]
    compose(recalling.project, overrides)
    monkeypatch.setenv("ANTHROPIC_API_KEY", "a-rather-long-name-of-a-model")
    with pytest.raises(Problem, match="holds the value of ANTHROPIC_API_KEY"):
        compose(recalling.project, overrides)
