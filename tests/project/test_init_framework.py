"""`init --framework`, and the commands of docs/frameworks.md as they are written."""

import re

import pytest

from coldpass.errors import Problem
from coldpass.project.framework_skeleton.write import check_framework_name
from projects import REPOSITORY, Trial

PAGE = (REPOSITORY / "docs/frameworks.md").read_text()
FLASK, EXPRESS = re.findall(r"(?s)```yaml\n(# @package.*?)```", PAGE)
FLASK_TASK = next(block for block in re.findall(r"(?s)```sh\n(.*?)```", PAGE) if "missing-note" in block)
FREE_AGENT = re.search(r"model\.command='(.*)'", PAGE)[1]
EXPRESS_TASK = {
    "ticket.md": "Answer GET /ping with pong.\n",
    "task.yaml": "tier: S\ncategory: routing\narm: myweb\n"
    "checks: [{name: test, run: node hidden.mjs, proof: '^{token}$', loopback: true}]\n",
    "start/app.mjs": "import express from 'express'\nexport const app = express()\n",
    "reference/myweb/app.mjs": "import express from 'express'\n"
    "export const app = express().get('/ping', (_, response) => response.send('pong'))\n",
    "hidden/hidden.mjs": "import {app} from './app.mjs'\n"
    "const server = app.listen(8080, '127.0.0.1', async () => {\n"
    "  if (await (await fetch('http://127.0.0.1:8080/ping')).text() === 'pong') console.log('{token}')\n"
    "  process.exit()\n})\n",
}


def started(tmp_path, name):
    said = Trial(tmp_path).coldpass("init", "bench", "--framework", name)
    return Trial(tmp_path / "bench"), said


def run_with(project, command, *more):
    return project.coldpass("run", "n=1", "model=agent", "model.id=script", f"model.command={command}", *more)


def test_the_skeleton_works_as_it_stands(tmp_path):
    project, said = started(tmp_path, "my-web")
    assert "Next: cd bench && coldpass check --suite my-web" in said
    assert project.shell("git", "status", "--short") == ""
    said = project.coldpass("check", "--suite", "my-web")
    assert "1 of 1 references pass" in said
    assert "1 of 1 untouched scaffolds fail" in said

    # This agent knows of the routes only from the card's section on them.
    reads_card = f"grep -q routes.txt AGENTS.md && {FREE_AGENT}"
    agent = ["model=agent", "model.id=script", f"model.command={reads_card}"]
    project.coldpass("ablate", "my-web", "n=1", "repair=off", *agent)
    passed = {name: cell["pass_at_1"]["passed"] for name, cell in project.summary["cells"].items()}
    assert passed == {"my-web-full": 1, "my-web-without-1-commands": 1, "my-web-without-2-routes": 0}


def test_a_bundled_framework_starts_from_its_suite(tmp_path):
    project, _ = started(tmp_path, "gin")
    assert "gin-admin-key" in project.coldpass("tasks")
    assert not (project.root / "corpus/gin").exists()


@pytest.mark.parametrize("name", ["python", "core", "test", "My Web"])
def test_a_name_that_cannot_work_is_refused(name):
    with pytest.raises(Problem, match=name):
        check_framework_name(name)


def without_the_toy(tmp_path, arm):
    project, _ = started(tmp_path, "myweb")
    project.shell("bash", "-ec", re.search(r"`(rm -r .*?)`", PAGE)[1])
    project.write("conf/arm/myweb.yaml", arm)
    return project


@pytest.mark.slow
def test_the_manuals_flask(tmp_path):
    project = without_the_toy(tmp_path, FLASK)
    assert "myweb: Flask 3.1.2" in project.coldpass("setup", "myweb")
    said = project.shell("bash", "-ec", FLASK_TASK)
    assert "1 of 1 references pass" in said
    assert "1 of 1 untouched scaffolds fail" in said


@pytest.mark.slow
def test_the_manuals_express(tmp_path):
    project = without_the_toy(tmp_path, EXPRESS)
    assert "myweb: Express 5.1.0" in project.coldpass("setup", "myweb")
    for path, text in EXPRESS_TASK.items():
        project.write(f"corpus/myweb/ping/{path}", text)
    project.coldpass("seal")
    route = """echo "app.get('/ping', (_, response) => response.send('pong'))" >> app.mjs && node app.mjs"""
    run_with(project, route, "card=full")
    assert project.summary["cells"]["myweb-full"]["pass_at_1"]["passed"] == 1
