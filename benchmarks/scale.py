"""Whole runs of 13,500 and 135,000 attempts.

The replies are made up and stored beforehand. Each holds a candidate of its own, which is really judged.
"""

import argparse
import contextlib
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import msgspec
import psutil

from coldpass.corpus.parse import by_folder
from coldpass.corpus.seal import read_suite
from coldpass.corpus.write import add_sealed_suite
from coldpass.measures.schema import read_summary
from coldpass.models.reply import Completion, make_reply
from coldpass.project.compose import compose
from coldpass.project.init import create_project
from coldpass.project.layout import Project
from coldpass.records.replies import Reply, Request, Usage
from coldpass.records.runs import Attempt, Draw
from coldpass.runs.log import read_log
from coldpass.runs.study import Study
from coldpass.store.replies import ReplyStore
from coldpass.verdicts.attempts import judge_draws
from coldpass.verdicts.pool import JudgePool

TASKS = 150
FAILING = 4
"""One first attempt in so many is wrong, and is followed by a right one."""


def new_project(root: Path) -> Project:
    create_project(root)
    return Project(root, root)


def fill(project: Project, attempts: int) -> list[str]:
    """Make the suite and store the replies. Gives the run's overrides."""
    originals = list(by_folder(read_suite(project.root, "starter")).values())
    content = {
        f"task-{number:03}/{path}": data + f"\nCopy {number}.\n".encode() * (path == "ticket.md")
        for number in range(TASKS)
        for path, data in originals[number % len(originals)].items()
        if "/" not in path or path.startswith("reference/python/")
    }
    add_sealed_suite(project.root, "large", content)
    overrides = ["suite=large", "arm=python", f"n={attempts * FAILING // (FAILING + 1) // TASKS}"]
    study, store = Study(project, compose(project, overrides)[0]), ReplyStore(project.store)

    def answer(request: Request, code: str) -> Reply:
        text = f"```python\n{code}\n# {request.key}\n```"
        reply = make_reply(request, Completion(text, usage=Usage(200, 50)), 0.0, [])
        store.path(reply.key).parent.mkdir(parents=True, exist_ok=True)
        store.path(reply.key).write_bytes(msgspec.json.encode(reply))
        return reply

    with JudgePool(project, study.config, study.arms, cache=False) as pool:
        for task, cell, request in study.first_requests():
            right = study.suite.references[task.id]["python"]["solution.py"]
            first = answer(request, right if request.sample % FAILING else f"def {task.functions[0].name}(*_): ...")
            if not request.sample:  # A task's wrong answers all get the same feedback.
                judged = next(judge_draws(pool, study.tasks, study.arm_of, [Draw(task.id, cell.name, first)]))
            if not request.sample % FAILING:
                answer(study.repair_request(Attempt(first, judged)), right)
    return overrides


def whole_run(root: Path, attempts: int) -> float:
    project = new_project(root)
    overrides, peak, started = fill(project, attempts), 0, time.perf_counter()
    with psutil.Popen(
        ["coldpass", "run", *overrides], cwd=root, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    ) as run:
        while run.poll() is None:
            with contextlib.suppress(psutil.Error):
                peak = max(peak, sum(one.memory_info().rss for one in (run, *run.children(recursive=True))))
            with contextlib.suppress(psutil.TimeoutExpired):
                run.wait(0.5)
    seconds, work = time.perf_counter() - started, read_log(project)
    assert read_summary(project.current).cells["python"].attempts == attempts
    assert sum(one.verdicts for one in work if one.stage != "preflight") == attempts
    assert not any(one.calls for one in work)
    stages = {
        name: sum(one.seconds for one in work if one.stage == name)
        for name in ("generate", "judge", "repair", "report")
    }
    parts = ", ".join(f"{name} {took:.1f}" for name, took in stages.items())
    rest = seconds - sum(stages.values())
    print(f"{attempts:,} attempts: {seconds:.1f} s ({parts}, the rest {rest:.1f}); {peak / 1e6:.0f} MB", flush=True)
    return seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--attempts", type=int, nargs="*", default=[13_500, 135_000], help="multiples of 750")
    sizes = parser.parse_args().attempts
    os.environ |= {"PATH": f"{Path(sys.executable).parent}:{os.environ['PATH']}", "DVC_NO_ANALYTICS": "1"}
    with tempfile.TemporaryDirectory() as scratch:
        top = Path(scratch)
        times = [whole_run(top / str(size), size) for size in sizes]
        if len(times) > 1:
            print(f"The last takes {times[-1] / times[0]:.2f} times as long as the first.")


if __name__ == "__main__":
    main()
