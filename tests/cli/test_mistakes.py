"""Each gets one clear message and no traceback."""

import pytest

from projects import Trial


@pytest.fixture(scope="module")
def trial(tmp_path_factory):
    return Trial(tmp_path_factory.mktemp("mistakes") / "project")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["run", "suit=cases"], "There is no setting `suit` in this config. Did you mean `suite`?"),
        (["run", "model.temprature=1"], "Did you mean `model.temperature`?"),
        (["run", "arm=[python,cobol]"], "There is no arm named cobol. conf/arm/ has: "),
        (["run", "n=0"], "Expected `int` >= 1 - at `n`"),
        (["run", "n", "3"], "An override is KEY=VALUE"),
        (["run", "tasks=[a"], "The override tasks=[a is not in Hydra's grammar"),
        (["run", "suite=nowhere"], "There is no suite named nowhere"),
        (["run", "suite=cases", "tasks=[x*]"], "No task of the suite cases matches `x*`"),
        (["run", "suite=cases", "arm.typescript.toolchain.find.node=[no-node]"], "no-node cannot be run"),
        (["setup", "cobol"], "There is no arm named cobol"),
        (["publish", "../up"], "A run's name has letters"),
        (["publish", "early"], "holds no finished run"),
        (["new", "cases/is-weekend"], "is there already"),
        (["new", "../up"], "cannot name a suite or a task"),
        (["init", "."], "already has dvc.yaml"),
    ],
    ids=lambda value: " ".join(value) if isinstance(value, list) else "",
)
def test_a_mistake_on_the_command_line(trial, arguments, message):
    said = trial.coldpass(*arguments, ok=False)
    assert message in said
    assert said.count("coldpass: ") == 1


def test_a_broken_task_is_named_and_never_sealed(tmp_path):
    trial = Trial(tmp_path / "project")
    sealed = (trial.root / "SEAL.json").read_bytes()
    trial.edit("corpus/cases/is-weekend/task.yaml", "tier: S", "tier: S\ntier: M")
    for command in ("seal", "check"):
        assert "corpus/cases/is-weekend/task.yaml:2: the key `tier` is given twice" in trial.coldpass(command, ok=False)
    assert (trial.root / "SEAL.json").read_bytes() == sealed


def test_doctor_says_what_is_missing_and_how_to_get_it(trial, tmp_path):
    said = trial.coldpass("doctor", "python", "starlark", ok=False, XDG_CACHE_HOME=str(tmp_path))
    assert "ok      python: Python 3." in said
    assert "MISSING starlark: The toolchain of starlark is not installed. Run `coldpass setup starlark`." in said


def test_init_inside_a_repository_commits_nothing_and_runs(tmp_path):
    outer = Trial(tmp_path)
    outer.shell("git", "init")
    outer.coldpass("init", "bench")
    assert not (tmp_path / "bench/.git").exists()
    inner = Trial(tmp_path / "bench")
    command = 'model.command=cat >/dev/null; echo "${NOTHING:-a, b}: [c]"'
    inner.coldpass("run", "model=command", "model.id=echo", command, "arm=python", "n=1", "tasks=sum-evens")
    assert "a, b: [c]" in (inner.root / "runs/current/replies-1.jsonl").read_text()
    assert inner.summary["cells"]["python"]["pass_at_1"]["total"] == 1
    outer.shell("git", "log", ok=False)
