"""`coldpass upgrade` on a project that the first release's own code has made and run."""

import json
import re
import shutil
import sys

import pytest

import coldpass
import releases
from coldpass.corpus.seal import read_sealed
from coldpass.project.snapshots import read_snapshot, take_snapshot
from projects import CASES, REPOSITORY, Trial, fake_model
from publishing import PAGES, answer, contents
from servers import serve

FIRST_RELEASE = "b6af799"
STUDY = ["suite=own", "arm=[starlark,python]", "card=full", "n=1", "model.price.input=1"]
CARD_EDIT = "\nPrefer short functions.\n"
OWN_REFERENCE = "corpus/conformance/basics/reference/mine/solution.my"

pytestmark = pytest.mark.skipif(not releases.is_in_history(FIRST_RELEASE), reason="needs the repository's history")


class OldProject(Trial):
    def study(self):
        return ["run", *fake_model(self.server), *STUDY]

    def files(self):
        return {path: data for path, data in contents(self.root).items() if not path.startswith(".git/")}


@pytest.fixture(scope="module")
def release(tmp_path_factory):
    folder = tmp_path_factory.mktemp("release")
    releases.check_out(FIRST_RELEASE, folder)
    return folder


@pytest.fixture(scope="module")
def made_once(release, tmp_path_factory):
    def first_release(where, *arguments):
        script = "from coldpass.cli.main import main; main()"
        return where.shell(sys.executable, "-c", script, *arguments, PYTHONPATH=str(release))

    parent = Trial(tmp_path_factory.mktemp("old"))
    assert "coldpass 0.1.0" in first_release(parent, "--version")
    first_release(parent, "init", "project")
    project = OldProject(parent.root / "project")
    project.write("cards/starlark.md", (project.root / "cards/starlark.md").read_text() + CARD_EDIT)
    project.edit("conf/arm/python.yaml", "language: Python\n", "language: Python 3\n")
    project.write(OWN_REFERENCE, "Mine.\n")
    for task in ("boxes-needed", "is-weekend"):
        shutil.copytree(CASES / "suite" / task, project.root / "corpus/own" / task)
    # Python reserves `pass`, so the new release asks for this function by another name.
    project.write("corpus/own/gate/task.yaml", "tier: S\ncategory: x\nfunctions: [{name: pass, returns: int}]\n")
    project.write("corpus/own/gate/ticket.md", "Return 2.\n")
    project.write("corpus/own/gate/vectors.json", '[{"args": [], "expect": 2}]')
    first_release(project, "seal")
    with serve(answer) as project.server:
        first_release(project, *project.study())
        first_release(project, "publish", "mine")
        yield project


@pytest.fixture
def old(made_once, tmp_path):
    shutil.copytree(made_once.root, tmp_path / "project", symlinks=True)
    project = OldProject(tmp_path / "project")
    project.server = made_once.server
    project.server.calls.clear()
    return project


def test_the_package_keeps_the_first_releases_files(release):
    assert read_snapshot("0.1.0") == take_snapshot(release)


def test_an_old_project_reads_its_runs_but_judges_nothing(old):
    old.write("answers.jsonl", '{"task_id": "gate", "reply": "No."}\n')
    line = f"This project is from coldpass 0.1.0, and {coldpass.__version__} is installed. Run `coldpass upgrade`."
    judge = ["judge", "answers.jsonl", "--suite", "own", "--arm", "python", "--out", "out.jsonl"]
    for command in (old.study(), ["check"], ["rejudge", "mine"], ["reproduce", "mine"], judge):
        assert old.coldpass(*command, ok=False) == f"coldpass: {line}\n"
    for stage in ([], ["--single-item", "--force", "judge"]):
        assert line in old.shell("dvc", "repro", *stage, ok=False)
    assert "Run `coldpass upgrade`." in old.shell(sys.executable, "hydra_plugins/coldpass_project.py", ok=False)
    with pytest.raises(coldpass.Problem, match="coldpass upgrade"):
        coldpass.judge_reply("No.", suite="own", task="gate", arm="python", project=old.root)

    assert "pass" in old.coldpass("show", "boxes-needed", "--run", "mine")
    assert "What moved" in old.coldpass("compare", "mine", "mine")
    assert "Its records hold" in old.coldpass("verify", "mine", ok=False)
    assert "own/gate" in old.coldpass("tasks", "--suite", "own")


def test_an_upgrade_keeps_edits_and_replies_and_says_what_it_costs(old):
    before = old.files()
    forecast = old.coldpass("upgrade", "--dry-run")
    assert old.files() == before
    assert "In python, the prompt changes for own/gate.\n" in forecast
    assert "mine: repeating it would pay again for 4 of its 10 replies, which cost $" in forecast

    assert "merged with your edits: conf/arm/python.yaml" in old.coldpass("upgrade")
    after = old.files()
    for path, text in take_snapshot(REPOSITORY).files.items():
        text = text.replace("language: Python\n", "language: Python 3\n") if path == "conf/arm/python.yaml" else text
        text += CARD_EDIT if path == "cards/starlark.md" else ""
        assert after[path].decode() == text or path == "params.yaml"
    kept = ("corpus/own/", "corpus/core/", "runs/published/mine/", "params.yaml", OWN_REFERENCE)
    for path, data in before.items():
        if path.startswith("corpus/core/") and path.endswith("task.yaml"):
            assert re.sub(rb"features: .*\n", b"", after[path]) == data != after[path]
        elif path.startswith(kept) and path.removeprefix("runs/published/mine/") not in PAGES:
            assert after[path] == data
    assert [path for path in after if path.startswith("corpus/conformance/")] == [OWN_REFERENCE]
    assert [entry["name"] for entry in json.loads(after["runs/published/index.json"])["runs"]] == ["mine"]
    assert not (old.root / "runs/published/baseline").exists()
    assert "own" in read_sealed(old.root)
    assert "verifies" in old.coldpass("verify", "mine")

    assert "up to date" in old.coldpass("upgrade")
    assert old.files() == after

    shutil.rmtree(old.root / "runs/published")  # The store alone must hold the replies.
    shutil.rmtree(old.root / "runs/current")
    assert "6 reused, 4 new" in old.coldpass(*old.study())
    assert all("pass_(" in str(call) for call in old.server.calls)


def test_a_conflict_is_shown_and_nothing_is_judged_until_it_is_resolved(old):
    old.edit("conf/config.yaml", "# Lets preflight see", "# Mine: preflight sees")
    old.write("runs/published/baseline/README.md", "My notes.\n")
    for _ in range(2):
        said = old.coldpass("upgrade", ok=False)
        assert "Resolve the conflict in conf/config.yaml" in said
        assert "baseline/README.md has been edited" in said
        config = (old.root / "conf/config.yaml").read_text()
        assert config.count("<<<<<<< yours\n# Mine: preflight sees") == 1 and ">>>>>>> new release" in config
    assert (old.root / "runs/published/baseline/README.md").read_text() == "My notes.\n"
    assert "Resolve the conflicts in conf/config.yaml" in old.coldpass("plan", ok=False)

    shutil.copy(REPOSITORY / "conf/config.yaml", old.root / "conf")
    old.coldpass("upgrade", "--run", "runs/published/baseline")
    old.coldpass("upgrade")
    assert "No call was made" in old.coldpass("plan", "arm=starlark")
