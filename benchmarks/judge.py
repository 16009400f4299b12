"""`coldpass judge`, confined and with an empty store, beside other judges: whole processes, same answers, same cores.

DATA is a folder with HumanEval.jsonl.gz and, in samples/, models' answers as JSON lines of `task_id` and `completion`.
"""

import argparse
import gzip
import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from coldpass.arms.modules import calls_of, modules_of
from coldpass.arms.toolchain import expand, find_words, install, user_cache
from coldpass.authoring.references import reference_jobs
from coldpass.judge.job import Job
from coldpass.project.compose import compose
from coldpass.project.init import create_project
from coldpass.project.layout import Project
from coldpass.project.load import load_arms, sealed_suite

Lines = list[dict[str, Any]]
Contender = Callable[[], int]
"""Judges all the answers, and gives the number that passed."""

CORES = len(os.sched_getaffinity(0))
COPIES = 10
PEERS = user_cache() / "peer-judges"
PEER_PACKAGES = ["human-eval==1.0.3", "evalplus==0.3.1"]
"""Installed without their dependencies, most of which are for drawing answers."""
PEER_NEEDS = "appdirs datasets fire numpy psutil rich tempdir termcolor tqdm tree-sitter tree-sitter-python wget"


def call(*argv: object, cwd: Path | str = ".", **env: str) -> str:
    done = subprocess.run(list(map(str, argv)), cwd=cwd, env=os.environ | env, capture_output=True, text=True)
    assert done.returncode == 0, f"{argv}: {done.stdout}{done.stderr}"
    return done.stdout


def write(name: str, lines: Lines) -> None:
    Path(name).write_text("".join(json.dumps(line) + "\n" for line in lines))


def read(path: Path | str) -> Lines:
    with (gzip.open if str(path).endswith(".gz") else open)(path, "rt") as file:
        return [json.loads(line) for line in file]


def coldpass(*arguments: object) -> str:
    return call(Path(sys.executable).with_name("coldpass"), *arguments)


def ours(suite: str, arm: str, *, stored: bool = False) -> Contender:
    def judge() -> int:
        if not stored:
            shutil.rmtree("runs/store", ignore_errors=True)
        said = coldpass("judge", "answers.jsonl", "--suite", suite, "--arm", arm, "--out", "out.jsonl")
        assert ("Verdicts computed: 0." in said) == stored
        return int(said.split()[0])

    return judge


def human_eval() -> int:
    module = "human_eval.evaluate_functional_correctness"
    call(PEERS / "bin/python", "-m", module, "answers.jsonl", f"--n_workers={CORES}", "--problem_file=problems.jsonl")
    return sum(line["passed"] for line in read("answers.jsonl_results.jsonl"))


def evalplus() -> int:
    results = Path("answers_eval_results.json")
    results.unlink(missing_ok=True)
    options = ["--samples=answers.jsonl", "--base_only", f"--parallel={CORES}"]
    env = {"HUMANEVAL_OVERRIDE_PATH": os.path.abspath("plus.jsonl"), "XDG_CACHE_HOME": os.path.abspath("cache")}
    call(PEERS / "bin/python", "-m", "evalplus.evaluate", "humaneval", *options, **env, HF_HUB_DISABLE_TELEMETRY="1")
    verdicts = json.loads(results.read_text())["eval"]
    return sum(one["base_status"] == "pass" for task in verdicts.values() for one in task)


def bare_typescript(project: Project, jobs: list[Job]) -> Contender:
    """The arm's own tsc command, then node on a script that makes the calls and prints their results."""
    words = {**find_words(jobs[0].arm, project.root), "arm": str(project.root / "arms/typescript")}

    def run(job: Job) -> bool:
        lines = [
            f"try {{ console.log(JSON.stringify(require('./{one.function.module}').{one.function.name}"
            f"(...{json.dumps(one.args)}))) }} catch (error) {{ console.log('raised') }}\n"
            for one in calls_of(job.arm, job.task, modules_of(job.arm, job.task))
        ]
        with tempfile.TemporaryDirectory() as folder:
            for name, text in (job.files | {"calls.cjs": "".join(lines)}).items():
                Path(folder, name).write_text(text)
            call(*expand(job.arm.config.build[0], {**words, "files": list(job.files)}), cwd=folder)
            printed = call(words["node"], "calls.cjs", cwd=folder).split("\n")[:-1]
        return [line == "raised" for line in printed] == [vector.rejects for vector in job.task.vectors]

    def judge() -> int:
        with ThreadPoolExecutor(CORES) as pool:
            return sum(pool.map(run, jobs))

    return judge


def race(title: str, answers: Lines, tries: int, contenders: dict[str, Contender]) -> None:
    """They take turns, so that a slow spell of the machine falls on all."""
    write("answers.jsonl", answers)
    seconds: dict[str, list[float]] = {name: [] for name in contenders}
    passed = {}
    for _ in range(tries):
        for name, contender in contenders.items():
            started = time.perf_counter()
            passed[name] = contender()
            seconds[name].append(time.perf_counter() - started)
    print(f"{title}: {len(answers)} answers")
    first = statistics.median(next(iter(seconds.values())))
    for name, times in seconds.items():
        median, spread = statistics.median(times), f"{min(times):.2f} to {max(times):.2f}"
        print(
            f"  {name}: {median:.2f} s ({spread}), {median / first:.2f} of the first; {passed[name]} pass", flush=True
        )


def python_races(project: Project, data: Path, tries: int) -> None:
    if not (PEERS / "ready").exists():
        call(sys.executable, "-m", "venv", PEERS)
        call(PEERS / "bin/pip", "install", *PEER_NEEDS.split())
        call(PEERS / "bin/pip", "install", "--no-deps", *PEER_PACKAGES)
        (PEERS / "ready").touch()
    source = data / "HumanEval.jsonl.gz"
    coldpass("import", "humaneval", source, "--suite", "native", "--native")
    coldpass("import", "humaneval", source, "--suite", "neutral")
    problems = read(source)
    write("problems.jsonl", problems)
    # EvalPlus's base tests are the calls that HumanEval's tests make, and so are the neutral tasks' vectors.
    tasks = sealed_suite(project, "neutral").tasks.values()
    inputs = {task.aliases[0]: [vector.args for vector in task.vectors] for task in tasks}
    more = {"contract": "", "plus_input": [], "atol": 0}
    write("plus.jsonl", [p | more | {"base_input": inputs[p["task_id"]]} for p in problems if p["task_id"] in inputs])

    references = [
        {"task_id": problem["task_id"], "completion": f"{problem['canonical_solution']}\n# Copy {copy}\n"}
        for copy in range(COPIES)
        for problem in problems
    ]
    real = [line for path in sorted(data.glob("samples/*.jsonl")) for line in read(path)]
    write("answers.jsonl", [line for line in references[: len(problems)] if line["task_id"] in inputs])
    evalplus()  # It works out the expected values once, and keeps them.
    for title, answers in (("References", references), ("Real answers", real)):
        native = {"coldpass": ours("native", "python"), "human-eval": human_eval}
        if answers is real:
            native = {"coldpass, stored": ours("native", "python", stored=True), **native}
            write("answers.jsonl", real)
            native["coldpass"]()
        race(f"{title}, native", answers, tries, native)
        kept = [line for line in answers if line["task_id"] in inputs]
        race(f"{title}, neutral", kept, tries, {"coldpass": ours("neutral", "python"), "EvalPlus": evalplus})


def typescript_race(project: Project, tries: int) -> None:
    arms, suite = load_arms(project, compose(project, [])[0], ["typescript"]), sealed_suite(project, "core")
    install(arms["typescript"], project.root)
    jobs = [
        Job(job.task, {path: f"{code}\n// Copy {copy}\n" for path, code in job.files.items()}, job.arm)
        for copy in range(COPIES)
        for job in reference_jobs(suite, suite.select(), arms)
    ]
    answers = [
        {"task_id": job.task.id, "reply": "".join(f"````ts path={at}\n{code}````\n" for at, code in job.files.items())}
        for job in jobs
    ]
    contenders = {"tsc and node": bare_typescript(project, jobs), "coldpass": ours("core", "typescript")}
    race("TypeScript references of core", answers, tries, contenders)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, metavar="DATA")
    parser.add_argument("--tries", type=int, default=3)
    parser.add_argument("--only", choices=["python", "typescript"])
    options = parser.parse_args()
    data = options.data.resolve()
    print(f"{CORES} cores, under a load of {os.getloadavg()[0]:.1f}; the median of {options.tries}")
    with tempfile.TemporaryDirectory() as folder:
        project = Project(Path(folder), Path(folder))
        create_project(project.root)
        os.chdir(folder)
        if options.only != "typescript":
            python_races(project, data, options.tries)
        if options.only != "python":
            typescript_race(project, options.tries)


if __name__ == "__main__":
    main()
