"""Judging on Dask, with a scheduler and workers on loopback, each in a folder that is no project."""

import json
import shutil
import subprocess
import time
from contextlib import ExitStack, contextmanager

import pytest

from projects import Trial, fake_model
from servers import serve

pytestmark = pytest.mark.slow
CHOSEN = ["suite=cases", "tasks=boxes-needed", "arm=python", "n=40"]


@contextmanager
def started(project, folder, *argv, **env):
    folder.mkdir(exist_ok=True)
    environment = {name: value for name, value in project.environment(**env).items() if "API_KEY" not in name}
    local = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
    with subprocess.Popen(["dask", *argv, *local], cwd=folder, env=environment, stderr=subprocess.DEVNULL) as process:
        try:
            yield process
        finally:
            process.terminate()


def until(condition):
    deadline = time.monotonic() + 120
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return found


@contextmanager
def cluster(project, folder, **workers):
    """Yields the address and the workers' processes. Each keyword is a worker's name, with its own variables."""
    file = folder / "scheduler.json"
    with ExitStack() as stack:
        stack.enter_context(started(project, folder, "scheduler", "--port", "0", "--scheduler-file", str(file)))
        address = json.loads(until(lambda: file.exists() and file.read_text().endswith("}") and file.read_text()))[
            "address"
        ]
        options = ["worker", address, "--no-nanny", "--nthreads", "1", "--name"]
        processes = [
            stack.enter_context(started(project, folder / name, *options, name, **env)) for name, env in workers.items()
        ]
        wait = f"import distributed; distributed.Client({address!r}).wait_for_workers({len(workers)}, 120)"
        project.shell("python", "-c", wait)
        yield address, processes


def test_a_run_on_two_workers_equals_the_local_one_when_one_is_killed(tmp_path):
    project, numbers = Trial(tmp_path / "project"), iter(range(1000))

    def answer(_):
        number = next(numbers)
        body = "-(-items // per_box)" if number % 3 else "0"
        return f"```\nimport time\ntime.sleep(0.1)  # {number}\ndef boxes_needed(items, per_box): return {body}\n```"

    def judged():
        return {path.name: path.read_bytes() for path in project.root.glob("runs/current/*.json*")}

    with serve(answer) as server, cluster(project, tmp_path / "dask", one={}, two={}) as (address, workers):
        run = ["run", *CHOSEN, *fake_model(server)]
        project.coldpass(*run)
        local, verdicts = judged(), project.root / "runs/store/verdicts"
        for folder in (verdicts, project.root / "runs/current", project.root / ".dvc/cache"):
            shutil.rmtree(folder)
        argv = ["coldpass", *run, f"judge.scheduler={address}"]
        with subprocess.Popen(argv, cwd=project.root, env=project.environment(), stdout=subprocess.DEVNULL) as remote:
            until(lambda: len(list(verdicts.glob("*/*.json"))) >= 10)
            workers[0].kill()
            assert len(list(verdicts.glob("*/*.json"))) < 40
        assert (remote.returncode, judged()) == (0, local)


def test_a_worker_with_another_toolchain_is_refused_by_name(tmp_path):
    project = Trial(tmp_path / "project")
    project.edit("conf/arm/python.yaml", "--version]]", '--version], [sh, -c, "echo build $BUILD"]]')
    with (
        serve(lambda _: "") as server,
        cluster(project, tmp_path / "dask", good={}, odd={"BUILD": "2"}) as (address, _),
    ):
        said = project.coldpass("run", *CHOSEN, *fake_model(server), f"judge.scheduler={address}", ok=False)
        assert "The worker odd is refused. Its toolchain of python is" in said
        assert ("good" in said, server.calls) == (False, [])
