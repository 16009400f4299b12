"""The manual's commands as they are written, and the package as users install it."""

import json
import re
import shutil
import sys
from pathlib import Path

import pytest

from projects import REPOSITORY, Trial
from servers import serve

pytestmark = pytest.mark.slow
BASELINE = json.loads((REPOSITORY / "runs/published/baseline/summary.json").read_text())
UV = Path(sys.executable).with_name("uv")


def blocks(page):
    return re.findall(r"(?s)```sh\n(.*?)```", (REPOSITORY / page).read_text())


@pytest.fixture
def clone(tmp_path):
    ignored = shutil.ignore_patterns(".git", ".venv", ".*_cache", "__pycache__", "current", "previous", "dvc.lock")
    shutil.copytree(REPOSITORY, tmp_path / "clone", ignore=ignored)
    for own in ("runs/store", ".dvc/cache", ".dvc/tmp"):
        shutil.rmtree(tmp_path / "clone" / own, ignore_errors=True)
    clone = Trial(tmp_path / "clone")
    clone.shell("bash", "-ec", "git init --quiet; git add .; git commit --quiet --message All")
    return clone


def outside(tmp_path, script, **env):
    """In an empty folder, without this checkout's coldpass. `pip` is uv, for speed."""
    (tmp_path / "empty").mkdir()
    lead = f'pip() {{ {UV} pip "$@" --constraint {REPOSITORY}/constraints.txt; }}\n'
    lead += f'python3() {{ {sys._base_executable} "$@"; }}\nPATH=${{PATH#*:}}\n'
    return Trial(tmp_path / "empty").shell("bash", "-ec", lead + script, **env)


def test_the_readme(clone):
    (clone.root / ".venv").mkdir()
    (clone.root / ".venv/bin").symlink_to(Path(sys.executable).parent)
    (clone.root / ".venv/installed").touch()
    (clone.root / ".venv/ready").touch()
    first, check, _, second = blocks("README.md")
    said = clone.shell("bash", "-ec", first, PYTEST_ADDOPTS="-p no:cacheprovider -k test_every_link")
    assert ("0 new" in said, "passed" in said, clone.summary) == (True, True, BASELINE)
    assert clone.shell("git", "status", "--short") == "?? dvc.lock\n"
    said = clone.shell("bash", "-ec", check)
    assert "verifies" in said and "from 95.0% to 99.0%" in said
    with serve(lambda _: "No.", wire="anthropic") as server:
        clone.edit("conf/model/anthropic.yaml", "base_url: null", f"base_url: {server.url}")
        assert "Published runs/published/first" in clone.shell("bash", "-ec", second)
    assert (clone.root.with_name("bench") / "conf/arm/mylang.yaml").exists()
    job = """my-job() { sed 's/^{/{"reply": "No.", /'; }\n"""
    clone.shell("bash", "-ec", job + blocks("docs/own-replies.md")[0])
    assert (clone.summary["model"], clone.summary["cells"]["python"]["attempts"]) == ("my-model", 96)


def test_a_first_study(tmp_path):
    project = Trial(tmp_path / "demo", bundled=True)
    script = "".join(blocks("docs/first-study.md")).replace("n=3", "n=1 repair=off")
    with serve(lambda messages: f"No. {len(messages[0]['content'])}", wire="anthropic") as server:
        project.edit("conf/model/anthropic.yaml", "base_url: null", f"base_url: {server.url}")
        said = project.shell("bash", "-ec", script)
    assert "is not shown to be better or worse" in said
    assert "after verifies" in said


@pytest.mark.parametrize("source", ["git", "wheel"])
def test_the_readmes_first_study_outside_the_checkout(clone, tmp_path, source):
    script = blocks("README.md")[2]
    if source == "wheel":
        clone.shell(str(UV), "build", "--quiet", "--wheel", "--out-dir", str(tmp_path / "dist"))
        script = re.sub("pip install .*", f"pip install {tmp_path}/dist/*.whl", script)
    said = outside(tmp_path, script, COLDPASS_URL=clone.root.as_uri())
    assert "starlark-full is better" in " ".join(said.split())


def test_the_quick_start_from_a_git_url(clone, tmp_path):
    said = outside(tmp_path, "".join(blocks("docs/quick-start.md")), COLDPASS_URL=clone.root.as_uri())
    assert f"{BASELINE['cells']['python']['pass_at_1']['rate']:.1%}" in said
    assert "Published runs/published/mine" in said


def test_the_wheel_sets_up_what_is_missing_and_prints_the_baseline(clone, tmp_path):
    clone.shell(str(UV), "build", "--quiet", "--wheel", "--out-dir", str(tmp_path / "dist"))
    shutil.rmtree(clone.root)
    script = re.sub("pip install .*", f"pip install {tmp_path}/dist/*.whl", blocks("docs/quick-start.md")[0])
    said = outside(tmp_path, script + "coldpass --version", XDG_CACHE_HOME=str(tmp_path / "cache"))
    assert "Installing the toolchain of starlark" in said
    demo = Trial(tmp_path / "empty/demo")
    assert demo.summary == BASELINE

    (demo.root / "stages/release.json").unlink()
    assert "From coldpass 0.1.0" in demo.shell(str(tmp_path / "empty/env/bin/coldpass"), "upgrade")
