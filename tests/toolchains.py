"""The arms whose toolchain `make run` does not install, and small tasks to try them on."""

import json
import os

from coldpass.arms.toolchain import installed
from coldpass.corpus.load import load_suite
from coldpass.project.load import load_arms
from judges import PROJECT, arm_named, config
from projects import REPOSITORY


def required(name, **limits):
    """Never skipped: CI installs the toolchain, and elsewhere its absence is a failure."""
    arm = load_arms(PROJECT, config(), [name])[name]
    assert os.environ.get("CI") or installed(arm, REPOSITORY), f"run `coldpass setup {name}`"
    return arm_named(name, **limits)


def _task(described, files):
    files = {"task.yaml": json.dumps({"tier": "S", "category": "test", **described}), "ticket.md": "Do it.\n", **files}
    return load_suite("suite", {f"task/{path}": text.encode() for path, text in files.items()}).tasks["task"]


def task_of(name, takes, gives, vectors, **records):
    functions = [{"name": name, "params": {"x": takes}, "returns": gives}]
    return _task({"functions": functions, "records": records}, {"vectors.json": json.dumps(vectors)})


HALF = task_of("half_of", "int", "int", [{"args": [-2], "rejects": True}, {"args": [8], "expect": 4}])
