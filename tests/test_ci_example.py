"""examples/ci/coldpass.yml: linted, and its commands run as GitHub would run them, in a fresh clone."""

import shutil
import subprocess
import sys

import pytest
import yaml

from projects import REPOSITORY, Trial

PATH = REPOSITORY / "examples/ci/coldpass.yml"
WORKFLOW = yaml.safe_load(PATH.read_text())
JOBS = WORKFLOW["jobs"]
WITH_F_STRINGS = "\nDIALECT = starlark.Dialect.standard()\nDIALECT.enable_f_strings = True"
AFTER_SETUP = "${{ !cancelled() && steps.setup.outcome == 'success' }}"


def test_no_code_of_a_pull_request_meets_a_token_that_can_write():
    triggers = WORKFLOW[True]  # YAML reads `on` as true.
    assert set(triggers) == {"push", "pull_request"}
    assert WORKFLOW["permissions"] == {"contents": "read"}
    assert "permissions" not in JOBS["judge"]
    assert not any("checkout" in step.get("uses", "") for step in JOBS["comment"]["steps"])
    assert "secrets." not in yaml.safe_dump(WORKFLOW)
    assert not any("${{" in step.get("run", "") for job in JOBS.values() for step in job["steps"])


@pytest.mark.slow
def test_actionlint_finds_nothing(tmp_path):
    install = [sys.executable, "-m", "coldpass.arms.conda", tmp_path / "tools", "actionlint==1.7.12", "shellcheck"]
    subprocess.run(install, check=True)
    tools = tmp_path / "tools/bin"
    command = [tools / "actionlint", f"-shellcheck={tools}/shellcheck", PATH]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert (done.returncode, done.stdout) == (0, "")


class Runner:
    """Runs a job's `run` steps. Of the actions, it stands in for those that check out and that move artifacts."""

    def __init__(self, origin, folder):
        self.workspace = folder / "workspace"
        self.temp = folder / "temp"
        self.summary = folder / "summary.md"
        self.artifacts = {}
        self.log = ""
        self.failed = []
        self._environment = origin.environment(RUNNER_TEMP=str(self.temp), GITHUB_STEP_SUMMARY=str(self.summary))
        self.temp.mkdir(parents=True)
        subprocess.run(["git", "clone", "--quiet", origin.root, self.workspace], check=True)

    def judge(self, skip=()):
        job = JOBS["judge"]
        for step in job["steps"]:
            assert step.get("if") in (None, AFTER_SETUP)
            if (self.failed and "if" not in step) or step.get("name") in ("Install coldpass", *skip):
                continue
            if "upload-artifact" in step.get("uses", ""):
                self.artifacts[step["with"]["name"]] = self.temp / step["with"]["path"].split("}}/")[1]
            if "run" in step:
                folder = step.get("working-directory", job["defaults"]["run"]["working-directory"])
                self._run(step, self.workspace / folder, ARM="starlark", RUN=job["env"]["RUN"])

    def comment(self, gh):
        """`gh` is a shell script in place of GitHub's command."""
        download, step = JOBS["comment"]["steps"]
        folder = self.temp / "second job"
        folder.mkdir(exist_ok=True)
        shutil.copy(self.artifacts[download["with"]["name"]], folder)
        self._run({**step, "run": f"gh() {{ {gh}; }}\n{step['run']}"}, folder, NUMBER="7")

    def _run(self, step, folder, **env):
        command = ["bash", "--noprofile", "--norc", "-eo", "pipefail", "-c", step["run"]]
        done = subprocess.run(command, cwd=folder, env=self._environment | env, capture_output=True, text=True)
        self.log += done.stdout + done.stderr
        if done.returncode:
            self.failed.append(step["name"])


@pytest.fixture
def language(tmp_path):
    """Its `make` builds the Starlark arm's driver, and its published run has an answer with an f-string."""
    repository = tmp_path / "language"
    repository.mkdir()
    language = Trial(repository)
    language.shell("git", "init", "--quiet")
    language.coldpass("init", "bench")
    bench = Trial(repository / "bench")
    bench.edit("arms/starlark/driver.py", "\nDIALECT = starlark.Dialect.standard()", WITH_F_STRINGS)
    language.write("dialect.py", (bench.root / "arms/starlark/driver.py").read_text())
    language.write("Makefile", "all:\n\tcp dialect.py bench/arms/starlark/driver.py\n")
    right = (bench.root / "corpus/starter/clamp-number/reference/starlark/solution.star").read_text()
    (tmp_path / "reply.md").write_text(f'```starlark\n{right}\ndef shown(value):\n    return f"{{value}}"\n```')
    model = ["model=command", "model.id=fixed", f"model.command=cat {tmp_path}/reply.md"]
    bench.coldpass("run", *model, "arm=starlark", "card=none", "tasks=clamp-number", "n=1")
    bench.coldpass("publish", JOBS["judge"]["env"]["RUN"])
    language.shell("bash", "-ec", "git add .; git commit --quiet --message 'A first run'")
    return language


@pytest.mark.slow
def test_the_job_passes_with_no_pin_and_fails_on_a_regression(language, tmp_path):
    first = Runner(language, tmp_path / "first")
    first.judge()
    assert first.failed == [], first.log
    for words in ("Flips: 0. Calls: 0. Verdicts computed: 1.", "There is no pin", "The seal holds", "first verifies"):
        assert words in first.log
    assert first.summary.read_text() == first.artifacts["comment"].read_text() != ""
    assert (first.artifacts["history"] / "reports/first").is_dir()

    Trial(language.root / "bench").coldpass("pin", "clamp-number")
    language.edit("dialect.py", "enable_f_strings = True", "enable_f_strings = False")
    language.shell("bash", "-ec", "git add .; git commit --quiet --message 'Break the compiler'")
    second = Runner(language, tmp_path / "second")
    second.judge(skip=["The arm conforms, the references pass and the seal holds"])
    assert second.failed == ["No published answer breaks", "Every pin holds"], second.log
    assert "clamp-number" in second.summary.read_text().replace("\\", "")
    assert (second.artifacts["history"] / "index.html").exists()

    second.failed.clear()
    second.comment('echo "gh $*"; cat "$5"')
    second.comment("false")
    assert f"gh pr comment 7 --body-file comment.md\n{second.summary.read_text()}::warning::" in second.log
    assert second.failed == []
