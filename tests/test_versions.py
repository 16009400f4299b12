"""The versions that pyproject.toml declares are true: coldpass works with the lowest, and with the newest."""

import json
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement

from projects import REPOSITORY, Trial, fake_model
from servers import serve

UV = Path(sys.executable).with_name("uv")
DECLARED = tomllib.loads((REPOSITORY / "pyproject.toml").read_text())["project"]
EXTRAS = DECLARED["optional-dependencies"]
REQUIREMENTS = [*DECLARED["dependencies"], *EXTRAS["local"], *EXTRAS["dask"]]
IMPORT_ALL = """
import importlib, pkgutil, coldpass, distributed, huggingface_hub
for module in pkgutil.walk_packages(coldpass.__path__, "coldpass."):
    importlib.import_module(module.name)
"""


def test_each_requirement_has_a_lowest_version():
    for requirement in map(Requirement, REQUIREMENTS):
        assert {">=", "=="} & {clause.operator for clause in requirement.specifier}, requirement


@pytest.mark.slow
@pytest.mark.parametrize("resolution", ["lowest-direct", "highest"])
def test_an_install_runs_a_study(tmp_path, resolution):
    if resolution != "highest" and sys.version_info >= (3, 12):
        pytest.skip("the lowest versions have wheels only for Python 3.11")
    programs = tmp_path / "env/bin"
    subprocess.run([UV, "venv", "--quiet", "--python", sys._base_executable, programs.parent], check=True)
    install = [UV, "pip", "install", "--quiet", "--python", programs / "python"]
    subprocess.run([*install, "--resolution", resolution, *REQUIREMENTS], check=True)
    subprocess.run([*install, "--no-deps", "--editable", REPOSITORY], check=True)

    def run(program, *arguments, folder="project"):
        # Without bytecode, each of a run's processes would compile its imports anew.
        return Trial(tmp_path / folder).shell(str(programs / program), *arguments, PYTHONDONTWRITEBYTECODE="")

    run("python", "-c", IMPORT_ALL, folder=".")
    assert "rejudge" in run("coldpass", "--help", folder=".")
    run("coldpass", "init", "project", folder=".")
    assert " 0 new" in run("coldpass", "run")
    baseline = json.loads((REPOSITORY / "runs/published/baseline/summary.json").read_text())
    assert Trial(tmp_path / "project").summary["cells"] == baseline["cells"]
    assert "0 fixed, 0 broken" in run("coldpass", "compare", "baseline", "current", "--fail-on", "regression")
    run("coldpass", "plan", "model=anthropic")
    for wire in ("anthropic", "openai"):
        with serve(lambda _: "No.", wire=wire) as server:
            one_task = ["arm=python", "tasks=clamp-number", "n=1"]
            assert " 2 new" in run("coldpass", "run", *fake_model(server), *one_task)
    run("coldpass", "publish", "mine")
    assert "mine verifies" in run("coldpass", "verify", "mine")
    run("coldpass", "history", "--out", "site")
