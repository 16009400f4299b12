"""coldpass without Linux's own calls. `not_linux/sitecustomize.py` takes them away; no test runs on a real Mac."""

import json
import subprocess
import sys

import pytest

from projects import REPOSITORY, Trial

NOT_LINUX = REPOSITORY / "tests/not_linux"


def python(*arguments):
    env = {"PYTHONPATH": str(NOT_LINUX), "PYTHONDONTWRITEBYTECODE": "1"}
    done = subprocess.run([sys.executable, *arguments], env=env, capture_output=True, text=True, check=False)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


COMMANDS = """
import os, sys, time, psutil
from coldpass.sandbox.box import Sandbox, unavailable
from coldpass.sandbox.policy import Limits, Policy

def sh(script, **limits):
    return box.run(["sh", "-c", script], env={"PATH": "/usr/bin:/bin"}, limits=Limits(**limits), stdin=b"in")

def is_alive(pid):
    try:
        return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
    except psutil.Error:
        return False

assert "no Landlock" in unavailable()
with Sandbox(Policy(confined=False)) as box:
    assert sh("cat; exit 3")[:4] == (3, "in", "", None)
    assert sh("while :; do :; done", cpu_seconds=1).limit == "time"
    assert sh("yes").limit == "output"
    assert sh("x=$(head -c 30M /dev/zero | tr '\\\\0' x); sleep 99", memory_mb=20, cpu_seconds=60).limit == "memory"
    left = int(sh("sleep 600 & echo $!").stdout)
    deadline = time.monotonic() + 60
    while is_alive(left):
        assert time.monotonic() < deadline
        time.sleep(0.01)
    warm = [sys.executable, sys.argv[1]]
    print(box.run(warm, env={"PYTHONPATH": os.environ["PYTHONPATH"]}, limits=Limits(), warm=warm).stdout, end="")
"""


def test_unconfined_commands_run_and_keep_their_limits(tmp_path):
    host = tmp_path / "host.py"
    host.write_text("import os\ndef main(_):\n    print(hasattr(os, 'waitid'))\n    return 0")
    assert python("-c", COMMANDS, str(host)) == "False\n"


@pytest.mark.slow
def test_every_module_imports():
    script = """
import importlib, pkgutil, coldpass
for module in pkgutil.walk_packages(coldpass.__path__, "coldpass."):
    if not module.name.endswith("convert"):  # It needs an extra.
        print(importlib.import_module(module.name).__name__)
"""
    assert "coldpass.sandbox.box" in python("-c", script).split()


@pytest.mark.slow
def test_the_baseline_is_judged_only_by_choice_and_the_other_commands_need_none(tmp_path):
    project = Trial(tmp_path / "project", bundled=True)

    def coldpass(*arguments, ok=True):
        return project.coldpass(*arguments, ok=ok, PYTHONPATH=str(NOT_LINUX))

    assert "clamp_number" in coldpass("show", "clamp-number", "--run", "baseline")
    assert "baseline verifies" in coldpass("verify", "baseline")
    assert "calls" in coldpass("plan", "model=anthropic").lower()
    assert "Wrote prompts.jsonl" in coldpass("prompts", "model=anthropic", "n=1", "--out", "prompts.jsonl")
    assert "set `sandbox=off`" in coldpass("run", ok=False)

    assert " 0 new" in coldpass("run", "sandbox=off")
    baseline = json.loads((REPOSITORY / "runs/published/baseline/summary.json").read_text())
    assert project.summary["cells"] == baseline["cells"]
    assert "0 fixed, 0 broken" in coldpass("compare", "baseline", "current")
    coldpass("publish", "mine")
    assert "Runs in the history: 1" in coldpass("history", "--out", "site")

    model = ["model=command", "model.id=fixed", "model.command=echo No."]
    assert " 1 new" in coldpass("run", "sandbox=off", *model, "arm=python", "tasks=clamp-number", "n=1", "repair=off")
