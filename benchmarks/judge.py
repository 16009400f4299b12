"""`coldpass judge`, confined and with an empty store, beside other judges: whole processes, same answers, same cores.

DATA holds humaneval/ and evalplus/, as docs/importing.md describes them.
"""

import argparse
import gzip
import json
import os
import shutil
import subprocess
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from racing import CORES, call, coldpass, race

from coldpass.arms.toolchain import user_cache
from coldpass.project.init import create_project
from coldpass.project.layout import Project
from coldpass.project.load import sealed_suite

Lines = list[dict[str, Any]]

PARTS = ["references", "native", "neutral", "load", "plus"]
COPIES = 10
PEERS = user_cache() / "peer-judges"
PEER_PACKAGES = ["human-eval==1.0.3", "evalplus==0.3.1"]
"""Installed without their dependencies, most of which are for drawing answers."""
PEER_NEEDS = "appdirs datasets fire numpy psutil rich tempdir termcolor tqdm tree-sitter tree-sitter-python wget"


def write(name: str, lines: Lines) -> None:
    Path(name).write_text("".join(json.dumps(line) + "\n" for line in lines))


def read(path: Path | str) -> Lines:
    with (gzip.open if str(path).endswith(".gz") else open)(path, "rt") as file:
        return [json.loads(line) for line in file]


def ours(suite: str, *, stored: bool = False) -> Lines:
    if not stored:
        shutil.rmtree(Project.find().store / "verdicts", ignore_errors=True)
    said = coldpass("judge", "answers.jsonl", "--suite", suite, "--arm", "python", "--out", "out.jsonl")
    assert ("Verdicts computed: 0." in said) == stored
    return read("out.jsonl")


def human_eval() -> list[bool]:
    module = "human_eval.evaluate_functional_correctness"
    call(PEERS / "bin/python", "-m", module, "answers.jsonl", f"--n_workers={CORES}", "--problem_file=problems.jsonl")
    return [line["passed"] for line in read("answers.jsonl_results.jsonl")]


def evalplus(suite: str) -> list[bool]:
    results = Path("answers_eval_results.json")
    results.unlink(missing_ok=True)
    options = ["--samples=answers.jsonl", "--base_only", f"--parallel={CORES}"]
    env = {"HUMANEVAL_OVERRIDE_PATH": os.path.abspath(f"{suite}.jsonl"), "XDG_CACHE_HOME": os.path.abspath("cache")}
    call(PEERS / "bin/python", "-m", "evalplus.evaluate", "humaneval", *options, **env, HF_HUB_DISABLE_TELEMETRY="1")
    verdicts = json.loads(results.read_text())["eval"]
    return [verdicts[line["task_id"]].pop(0)["base_status"] == "pass" for line in read("answers.jsonl")]


def install_peers() -> None:
    if not (PEERS / "ready").exists():
        call(sys.executable, "-m", "venv", PEERS)
        call(PEERS / "bin/pip", "install", *PEER_NEEDS.split())
        call(PEERS / "bin/pip", "install", "--no-deps", *PEER_PACKAGES)
        (PEERS / "ready").touch()


def import_once(source: Path, suite: str, *options: str) -> None:
    if not Path("corpus", suite).exists():
        coldpass("import", "humaneval", source, "--suite", suite, *options)


def share_with_evalplus(source: Path, suite: str) -> set[str]:
    """Import the suite, and give EvalPlus the same tasks with the same tests. Return their ids."""
    import_once(source, suite)
    inputs = {}
    for task in sealed_suite(Project.find(), suite).tasks.values():
        inputs[task.aliases[0]] = [vector.args for vector in task.vectors]
    problems = []
    for problem in read(source):
        if problem["task_id"] in inputs:
            tests = {"base_input": inputs[problem["task_id"]], "plus_input": []}
            problems.append({"contract": "", "atol": 0} | problem | tests)
    write(f"{suite}.jsonl", problems)

    ready = Path(f"{suite}.ready")
    if not ready.exists():  # EvalPlus works out the expected values once, and keeps them.
        write("answers.jsonl", [{"task_id": task, "solution": "pass"} for task in inputs])
        evalplus(suite)
        ready.touch()
    print(f"{suite}: {len(inputs)} tasks with {sum(map(len, inputs.values())):,} tests", flush=True)
    return set(inputs)


def compare(title: str, suite: str, answers: Lines, tries: int, peers: list[str]) -> Lines:
    """Race on these answers, and name each on which a peer disagrees. Return our verdicts."""
    write("answers.jsonl", answers)
    contenders = {
        "coldpass": lambda: ours(suite),
        "coldpass, stored": lambda: ours(suite, stored=True),
        "EvalPlus": lambda: evalplus(suite),
        "human-eval": human_eval,
    }
    results = race(f"{title}: {len(answers)} answers", tries, {name: contenders[name] for name in ["coldpass", *peers]})
    verdicts = results["coldpass"]
    print(f"  {sum(line['passed'] for line in verdicts)} pass")
    for peer in {"EvalPlus", "human-eval"}.intersection(peers):
        pairs = zip(verdicts, results[peer], strict=True)
        differing = [f"{line['task_id']} ({line['outcome']})" for line, passed in pairs if line["passed"] != passed]
        print(f"  {peer} disagrees on {len(differing)}: {', '.join(differing)}", flush=True)
    return verdicts


def compare_under_load(suite: str, verdicts: Lines) -> None:
    with ExitStack() as rivals:
        for _ in range(2 * CORES):
            rival = rivals.enter_context(subprocess.Popen([sys.executable, "-c", "while True: pass"]))
            rivals.callback(rival.kill)
        loaded = ours(suite)
    differing = [(idle, busy) for idle, busy in zip(verdicts, loaded, strict=True) if idle != busy]
    print(f"  Beside {2 * CORES} busy processes, verdicts or feedback that differ: {len(differing)}", flush=True)
    for idle, busy in differing:
        print(f"    {idle['task_id']}: {idle['outcome']}, then {busy['outcome']}")


def humaneval_races(data: Path, parts: list[str], tries: int) -> None:
    source = data / "HumanEval.jsonl.gz"
    import_once(source, "native", "--native")
    neutral = share_with_evalplus(source, "neutral")
    problems = read(source)
    references = []
    for copy in range(COPIES):
        for problem in problems:
            code = f"{problem['canonical_solution']}\n# Copy {copy}\n"
            references.append({"task_id": problem["task_id"], "completion": code})
    real = [line for path in sorted(data.glob("samples/*.jsonl")) for line in read(path)]

    def neutral_only(lines: Lines) -> Lines:
        return [line for line in lines if line["task_id"] in neutral]

    write("problems.jsonl", problems)
    if "references" in parts:
        compare("References, native", "native", references, tries, ["human-eval"])
        compare("References, neutral", "neutral", neutral_only(references), tries, ["EvalPlus"])
    if "native" in parts:
        compare("Real answers, native", "native", real, tries, ["coldpass, stored", "human-eval"])
    if "neutral" in parts:
        write("problems.jsonl", neutral_only(problems))
        verdicts = compare("Real answers, neutral", "neutral", neutral_only(real), tries, ["EvalPlus", "human-eval"])
        if "load" in parts:
            compare_under_load("neutral", verdicts)


def plus_race(data: Path, tries: int) -> None:
    tasks = share_with_evalplus(data / "HumanEvalPlus.jsonl.gz", "plus")
    answers = []
    for path in sorted(data.glob("results/humaneval-*.json")):
        for task, samples in json.loads(path.read_text())["eval"].items():
            if task in tasks:
                answers += [{"task_id": task, "solution": sample["solution"]} for sample in samples]
    compare("Real answers, HumanEval+", "plus", answers, tries, ["EvalPlus"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, metavar="DATA")
    parser.add_argument("--tries", type=int, default=3)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS, help="`load` needs `neutral`")
    parser.add_argument("--project", type=Path, help="a folder that keeps the imported suites for the next time")
    options = parser.parse_args()
    data = options.data.resolve()
    install_peers()
    with tempfile.TemporaryDirectory() as scratch:
        root = (options.project or Path(scratch)).resolve()
        if not (root / "dvc.yaml").exists():
            create_project(root)
        os.chdir(root)
        if options.only != ["plus"]:
            humaneval_races(data / "humaneval", options.only, options.tries)
        if "plus" in options.only:
            plus_race(data / "evalplus", options.tries)


if __name__ == "__main__":
    main()
