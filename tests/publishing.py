"""A project with a published run, `first`, for the tests of what can be done with one."""

import json
import shutil

import pytest

from projects import Trial, fake_model
from servers import serve

PAGES = {"README.md", "manifest.json", "summary.json", "metrics.json", "attempts.csv", "plot.svg"}
PAGES |= {"report.md", "report.html"}
TASKS = "tasks=[boxes-needed,is-weekend]"
WEEKEND = """def is_weekend(day):
    if day < 1 or day > 7:
        fail(f"no day {day}")
    return day > 5
"""
"""Right in a Starlark that has f-strings. In Python, the unknown `fail` raises all the same."""


def answer(messages):
    """Right on boxes-needed. On is-weekend, Starlark gets an f-string and Python a wrong answer."""
    if "boxes_needed" in messages[1]["content"]:
        return "```\ndef boxes_needed(items, per_box):\n    return -(-items // per_box)\n```"
    return f"```\n{WEEKEND if 'Starlark' in messages[0]['content'] else 'def is_weekend(day): return False'}\n```"


class Publisher(Trial):
    def run(self, *overrides, ok=True):
        chosen = ["suite=cases", "arm=[starlark,python]", "card=none", "n=2"]
        return self.coldpass("run", *fake_model(self.server), *chosen, *overrides, ok=ok)

    @property
    def first(self):
        return self.root / "runs/published/first"

    def facts(self, folder="runs/current"):
        return json.loads((self.root / folder / "run.json").read_text())

    def gain_f_strings(self):
        self.edit("arms/starlark/driver.py", "\nGLOBALS =", "\nDIALECT.enable_f_strings = True\nGLOBALS =")


def contents(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture(scope="session")
def published_once(tmp_path_factory):
    with serve(answer) as server:
        project = Publisher(tmp_path_factory.mktemp("published") / "project")
        project.server = server
        project.run(TASKS)
        project.coldpass("publish", "first")
        yield project


@pytest.fixture
def publisher(published_once, tmp_path):
    shutil.copytree(published_once.root, tmp_path / "project", symlinks=True)
    project = Publisher(tmp_path / "project")
    project.server = published_once.server
    project.server.calls.clear()
    return project
