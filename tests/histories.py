"""A project that has published runs with both releases, for the tests of its history."""

import json
import shutil

import pytest

from made_up import HOSTILE
from projects import REPOSITORY
from publishing import TASKS, Publisher

FIRST_RELEASE = REPOSITORY / "tests/formats/1/runs/published"
NOTE = f"=f-strings {HOSTILE[0]} {HOSTILE[2]}"
ORDER = ["old-results", "chat", "agent", "first", "f-strings", "grown"]


@pytest.fixture(scope="session")
def with_history(published_once, tmp_path_factory):
    """Two runs of 0.1; then a first run, a new compiler, a larger corpus, and old results. The site is in `site/`."""
    root = tmp_path_factory.mktemp("history") / "project"
    shutil.copytree(published_once.root, root, symlinks=True)
    project = Publisher(root)
    project.server = published_once.server
    index = json.loads((FIRST_RELEASE / "index.json").read_text())
    index["runs"] += json.loads((root / "runs/published/index.json").read_text())["runs"]
    shutil.copytree(FIRST_RELEASE, root / "runs/published", dirs_exist_ok=True)
    project.write("runs/published/index.json", json.dumps(index))

    project.gain_f_strings()
    project.run(TASKS)
    project.coldpass("publish", "f-strings", "--note", NOTE)
    project.run()
    project.coldpass("publish", "grown")
    project.write("old.jsonl", '{"task_id": "is-weekend", "solution": "nope", "date": "2024-03-01"}\n')
    old = ["model=file", "model.id=older", "model.path=old.jsonl", "suite=cases", "arm=python", "repair=off"]
    project.coldpass("run", *old, "tasks=[is-weekend]")
    project.coldpass("publish", "old-results")
    project.coldpass("history", "--out", "site")
    return project
