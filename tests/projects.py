"""Real projects in temporary folders, driven through the command."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import forked
from coldpass.corpus.seal import read_suite, suite_names, write_seal
from coldpass.project.init import create_project, first_commit
from coldpass.project.layout import Project
from coldpass.project.suites import seal_own_part
from coldpass.runs.log import read_log

REPOSITORY = Path(__file__).parent.parent
CASES = REPOSITORY / "tests/cases"


class Trial:
    """A project as `coldpass init` makes it. Unless `bundled`, its only own suite is `cases`."""

    def __init__(self, root, *, bundled=False):
        self.root = root
        self.project = Project(root, root)
        if root.exists():
            return
        create_project(root)
        if not bundled:
            shutil.rmtree(root / "corpus")
            shutil.copytree(CASES / "suite", root / "corpus/cases")
            self.seal()
        first_commit(root)

    def seal(self):
        corpus = {name: read_suite(self.root, name) for name in suite_names(self.root)}
        write_seal(self.root, {name: seal_own_part(name, content) for name, content in corpus.items()})

    def write(self, path, text):
        (self.root / path).parent.mkdir(parents=True, exist_ok=True)
        (self.root / path).write_text(text)

    def edit(self, path, old, new):
        text = (self.root / path).read_text()
        assert old in text
        self.write(path, text.replace(old, new))

    def environment(self, **more):
        """As in the activated environment, with a dummy key for each SDK."""
        who = {f"GIT_{role}_{part}": "tests" for role in ("AUTHOR", "COMMITTER") for part in ("NAME", "EMAIL")}
        path = os.pathsep.join([os.path.dirname(sys.executable), os.environ["PATH"]])
        return {**os.environ, **who, "PATH": path, "OPENAI_API_KEY": "dummy", "ANTHROPIC_API_KEY": "dummy", **more}

    def shell(self, *argv, ok=True, **env):
        """Everything that the command printed. No failure may end in a traceback."""
        env = self.environment(**env)
        if forked.can_fork(argv, env):
            done = forked.run(argv, self.root, env)
        else:
            done = subprocess.run(argv, cwd=self.root, env=env, capture_output=True, text=True)
        said = done.stdout + done.stderr
        assert (done.returncode == 0) == ok, said
        assert ok or 'Traceback (most recent call last):\n  File "' not in said, said
        return said

    def coldpass(self, *arguments, ok=True, **env):
        return self.shell("coldpass", *arguments, ok=ok, **env)

    @property
    def summary(self):
        return json.loads((self.root / "runs/current/summary.json").read_text())

    @property
    def log(self):
        return read_log(self.project)


def fake_model(server):
    """The overrides for a free model on one of the loopback servers in `servers`."""
    free = ["model.price.input=0", "model.price.output=0"]
    return [f"model={server.wire}", "model.id=fake", f"model.base_url={server.url}", *free]
