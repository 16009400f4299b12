"""A project whose framework, `kit`, is a few shell scripts, and agents that are shell scripts too."""

import json
import shutil

import pytest

from projects import Trial

ARM = """# @package arm.kit
language: Kit
card: {core: [Rules]}
toolchain:
  version: [[cat, "{framework}/VERSION"]]
project:
  framework: "{project}/kit"
  programs:
    kit: [sh, "{framework}/kit.sh", "{framework}"]
  protect: [runner.sh]
"""
KIT = """cp -R "$1"/template/. . && od -N9 -x /dev/urandom > secret && printf '\\377' > icon && mkdir empty\n"""
TASK = """tier: S
category: greeting
arm: kit
defect: A greeting that =is | <b>missing</b>
setup: [kit new]
checks:
  - {name: build, run: sh -n app.sh}
  - {name: test, run: sh runner.sh, proof: "^{token}$"}
"""
FILES = {
    "conf/arm/kit.yaml": ARM,
    "cards/kit.md": "Use Kit.\n\n## Rules\n\nBe brief.\n\n## More\n\nBe kind.\n",
    "kit/VERSION": "Kit 1.0\n",
    "kit/kit.sh": KIT,
    "kit/template/app.sh": "echo hello\n",
    "kit/template/runner.sh": "sh tests/test.sh\n",
    "kit/template/AGENTS.md": "The scaffold's own.\n",
    "corpus/kit/fresh/task.yaml": TASK,
    "corpus/kit/fresh/hidden/tests/test.sh": '[ "$(sh app.sh)" = hello ] && [ -d empty ] && echo {token}\n',
    "corpus/kit/greet/task.yaml": TASK,
    "corpus/kit/greet/ticket.md": "Say `goodbye`, not \"$(touch x)\" or 'hello'.\n",
    "corpus/kit/greet/hidden/tests/test.sh": '[ "$(sh app.sh)" = goodbye ] && echo {token} || ! echo Not so.\n',
    "corpus/kit/greet/reference/kit/app.sh": "echo goodbye\n",
}
SOLVES = "echo 'echo goodbye' > app.sh"


class Workshop(Trial):
    def __init__(self, root, **options):
        super().__init__(root, **options)
        self.outside = root.parent / "outside"
        self.outside.mkdir(exist_ok=True)
        self.chosen = ["suite=kit", "arm=kit", "card=full", "n=1"]

    def agent(self, script, *overrides, ok=True, words="", **env):
        """The agent counts its starts, outside the project."""
        (self.outside / "agent.sh").write_text(f"echo >> {self.outside}/starts\n{script}\n")
        model = ["model=agent", "model.id=script", f"model.writable=[{self.outside}]"]
        command = f"model.command=sh {self.outside}/agent.sh {words}"
        return self.coldpass("run", *model, command, *self.chosen, *overrides, ok=ok, **env)

    def starts(self):
        """Since the last look."""
        path = self.outside / "starts"
        count = len(path.read_text()) if path.exists() else 0
        path.unlink(missing_ok=True)
        return count

    def records(self, name):
        return [json.loads(line) for line in (self.root / f"runs/current/{name}.jsonl").read_text().splitlines()]

    def outcomes(self, attempt=1):
        return [one["outcome"] for one in self.records(f"verdicts-{attempt}")]

    def replies(self, attempt=1):
        return {one["cell"]: one["reply"] for one in self.records(f"replies-{attempt}")}


def make_workshop(root):
    project = Workshop(root)
    shutil.rmtree(project.root / "corpus")
    for path, text in FILES.items():
        project.write(path, text)
    project.seal()
    return project


@pytest.fixture
def workshop(tmp_path):
    return make_workshop(tmp_path / "project")
