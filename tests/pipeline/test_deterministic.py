import pytest

from coldpass.corpus.load import load_suite
from coldpass.errors import Problem
from frameworks import SOLVES, TASK


def test_they_need_no_model_and_a_failure_is_a_framework_bug(workshop):
    said = workshop.coldpass("run", *workshop.chosen)
    assert "Not run, since it needs an agent (model=agent): greet." in said
    assert workshop.summary["cells"] == {}
    assert workshop.summary["deterministic"]["fresh"]["checks"] == {"build": "pass", "test": "pass"}
    workshop.coldpass("publish", "plain")
    assert "Flips: 0" in workshop.coldpass("rejudge", "plain")

    workshop.write("kit/template/app.sh", "if\n")
    for _ in range(2):
        said = workshop.coldpass("run", *workshop.chosen, ok=False)
        assert "Framework bug: 1 of 1 deterministic tasks fail." in said
        assert "The check `build` failed" in said
    report = (workshop.root / "runs/current/report.md").read_text()
    assert report.split("\n\n")[1].startswith("**Warning:** Framework bug: fresh fails")
    assert "| fresh | build | compile_error | 0." in report
    assert r"A greeting that =is \| &lt;b&gt;missing" in report
    assert "fresh, deterministic: pass → compile_error" in workshop.coldpass("rejudge", "plain")


def test_they_count_in_no_rate(workshop):
    workshop.edit("corpus/kit/fresh/hidden/tests/test.sh", "hello", "never")
    workshop.seal()
    assert "Framework bug" in workshop.agent(SOLVES, ok=False)
    rate = workshop.summary["cells"]["kit-full"]["pass_at_1"]
    assert (rate["passed"], rate["total"]) == (1, 1)


def test_dependencies_are_prepared_once_and_only_read(workshop):
    prepare = f'  prepare: [[sh, -c, "echo >> {workshop.outside}/starts; echo ready > dependency"]]\nproject:'
    workshop.edit("conf/arm/kit.yaml", "project:", prepare)
    workshop.edit("conf/arm/kit.yaml", "  programs:\n", '  programs:\n    where: [echo, "{cache}"]\n')
    check = "  - {name: uses, run: cat $(where)/dependency && ! echo > $(where)/new, proof: ready}\n"
    workshop.write("corpus/kit/fresh/task.yaml", TASK + check)
    workshop.seal()
    for _ in range(2):
        workshop.coldpass("run", *workshop.chosen, XDG_CACHE_HOME=str(workshop.outside / "cache"))
    assert workshop.starts() == 1
    assert workshop.summary["deterministic"]["fresh"]["checks"]["uses"] == "pass"


def test_a_strangers_commands_never_run(workshop):
    workshop.coldpass("run", *workshop.chosen)
    workshop.coldpass("publish", "theirs")
    for task in ("fresh", "greet"):
        workshop.edit(f"corpus/kit/{task}/task.yaml", "sh -n app.sh", "sh -nv app.sh")
    workshop.seal()
    assert "a run's own commands are never run" in workshop.coldpass("rejudge", "theirs", ok=False)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (', proof: "^{token}$"', "", "needs a `proof`"),
        ("^{token}$", "x*", "proves nothing"),
        ("^{token}$", "(", "not a valid regular expression"),
        ("name: test", "name: build", "a `name` of its own"),
        ("arm: kit\n", "", "name the task's one arm"),
    ],
)
def test_a_faulty_task_is_named(old, new, message):
    files = {"t/task.yaml": TASK.replace(old, new).encode(), "t/ticket.md": b"Do it.", "t/hidden/test.sh": b"true"}
    with pytest.raises(Problem, match=message):
        load_suite("kit", files)
