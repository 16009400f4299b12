"""`coldpass rejudge` after a compiler's rebuild, beside the bare toolchain on the same answers.

The run holds a suite's references in the arm, or else the model-written answers in answers/, each in a few distinct
copies. Before each try, the stored verdicts and the hashes of the toolchain's files are deleted, as a rebuild outdates
both. The bare side is unconfined and warm: it compiles each answer with a `main` that makes the task's calls,
and runs it.
"""

import argparse
import itertools
import json
import os
import re
import shutil
import subprocess
import tempfile
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, NamedTuple

from racing import CORES, coldpass, race

from coldpass.arms.arm import Arm
from coldpass.arms.modules import calls_of, modules_of
from coldpass.arms.toolchain import Words, expand, find_words, user_cache
from coldpass.authoring.references import reference_jobs
from coldpass.corpus.load import Suite
from coldpass.corpus.types import Type, parse_type
from coldpass.judge.job import Job
from coldpass.project.compose import local_arms
from coldpass.project.init import create_project
from coldpass.project.layout import Project
from coldpass.project.load import sealed_suite
from coldpass.project.suites import known_suites
from coldpass.verdicts.jobs import job_for

ANSWERS = Path(__file__).resolve().with_name("answers")


class Bare(NamedTuple):
    spelling: dict[str, str]
    """Of a `list`, a `map`, a map's `entry`, a text `item`, an `escape` and a printed `call`."""
    files: Callable[[str, str], dict[str, str]]
    """From the reference and the calls."""
    commands: list[list[str]]
    env: dict[str, str]


def go(words: Words) -> Bare:
    return Bare(
        {"list": "[]{type}{{{0}}}", "map": "map[string]{type}{{{0}}}", "entry": "{}: {}", "call": "fmt.Println({});"}
        | {"bool": "bool", "int": "int", "float": "float64", "str": "string"},
        lambda code, calls: {
            "solution.go": code.replace("package solution", "package main"),
            "main.go": f'package main\nimport "fmt"\nfunc main() {{ {calls} }}\n',
        },
        [[str(words["go"]), "run", "main.go", "solution.go"]],
        {"GOCACHE": str(user_cache() / "go-benchmark"), "XDG_CONFIG_HOME": f"{words['arm']}/config"}
        | {"GOTOOLCHAIN": "local", "GOPROXY": "off", "CGO_ENABLED": "0"},
    )


def rust(words: Words) -> Bare:
    linker = [f"-Clinker={path}" for path in Path(str(words["rustc"])).parent.glob("*-conda-linux-gnu-cc")]
    return Bare(
        {"list": "&[{0}]", "map": "&[{0}].into()", "entry": "({}, {})", "item": "{}.into()"}
        | {"call": 'println!("{{:?}}", {});', "escape": r"\u{%x}"},
        lambda code, calls: {"main.rs": f"{code}\nfn main() {{ {calls} }}\n"},
        [[str(words["rustc"]), "--edition=2021", *linker, "main.rs"], ["./main"]],
        {},
    )


def csharp(words: Words) -> Bare:
    """The compiler itself, without the MSBuild that `dotnet run` puts around it."""
    dotnet, references = str(words["dotnet"]), [f"-r:{path}" for path in Path(str(words["pack"])).glob("ref/*/*.dll")]
    usings = "".join(f"global using System{name};\n" for name in ("", ".Collections.Generic", ".Linq"))
    settings = {"runtimeOptions": {"framework": {"name": "Microsoft.NETCore.App", "version": "10.0.0"}}}
    return Bare(
        {"list": "[{0}]", "map": "new() {{{0}}}", "entry": "[{}] = {}", "call": "Console.WriteLine(Solution.{});"},
        lambda code, calls: {
            "solution.cs": code,
            "main.cs": usings + calls,
            "main.runtimeconfig.json": json.dumps(settings),
        },
        [
            [dotnet, f"{words['compiler']}/csc.dll", "-out:main.dll", *references, "main.cs", "solution.cs"],
            [dotnet, "main.dll"],
        ],
        {"DOTNET_CLI_TELEMETRY_OPTOUT": "1", "DOTNET_SYSTEM_GLOBALIZATION_INVARIANT": "1"}
        | {"LD_LIBRARY_PATH": f"{words['tools']}/lib"},
    )


BARE = {"go": go, "rust": rust, "csharp": csharp}
ARMS = [*BARE, "typescript"]
SCALARS = ("bool", "int", "float", "str")


def can_spell(of: Type) -> bool:
    return of.kind in SCALARS or (of.kind in ("list", "map") and of.items[0].kind in SCALARS)


def literal(value: Any, of: Type, spelling: dict[str, str], within: bool = False) -> str:
    if of.kind == "list":
        parts = [literal(item, of.items[0], spelling, True) for item in value]
    elif of.kind == "map":
        parts = []
        for name, item in value.items():
            key = literal(name, Type("str"), spelling, True)
            parts.append(spelling["entry"].format(key, literal(item, of.items[0], spelling, True)))
    elif of.kind == "str":
        escape = spelling.get("escape", r"\u%04x")
        text = '"' + re.sub(r'[\x00-\x1f"\\\x85\u2028\u2029]', lambda match: escape % ord(match[0]), value) + '"'
        return spelling.get("item", "{}").format(text) if within else text
    else:
        return json.dumps(float(value) if of.kind == "float" else value)
    return spelling[of.kind].format(", ".join(parts), type=spelling.get(of.items[0].kind))


def run_bare(bare: Bare, job: Job) -> None:
    """Without the calls that must be rejected, since the first would end the program."""
    lines = []
    for call, vector in zip(calls_of(job.arm, job.task, modules_of(job.arm, job.task)), job.task.vectors, strict=True):
        if not vector.rejects:
            typed = zip(call.args, call.function.params.values(), strict=True)
            args = ", ".join(literal(value, of, bare.spelling) for value, of in typed)
            lines.append(bare.spelling["call"].format(f"{call.function.name}({args})"))
    with tempfile.TemporaryDirectory() as folder:
        for name, text in bare.files(*job.files.values(), "\n".join(lines)).items():
            Path(folder, name).write_text(text)
        for command in bare.commands:
            env = {"PATH": os.defpath, "HOME": folder, **bare.env}
            done = subprocess.run(command, cwd=folder, env=env, capture_output=True, text=True, check=False)
            assert done.returncode == 0, f"{job.task.id}: {done.stdout}{done.stderr}"
    assert done.stdout.count("\n") >= len(lines)


def run_typescript(words: Words, job: Job) -> None:
    """The arm's own tsc command, then node on a script that makes the calls."""
    script = ""
    for call in calls_of(job.arm, job.task, modules_of(job.arm, job.task)):
        function = f"(await import('./{call.function.module}.js')).{call.function.name}"
        script += f"try {{ console.log(JSON.stringify({function}(...{json.dumps(call.args)}))) }} "
        script += "catch (error) { console.log('raised') }\n"
    with tempfile.TemporaryDirectory() as folder:
        for name, text in (job.files | {"calls.mjs": script, "package.json": '{"type": "module"}'}).items():
            # Bare node finds no module without its extension.
            Path(folder, name).write_text(re.sub(r"""(from ["']\./\w+)(["'])""", r"\1.js\2", text))
        subprocess.run(expand(job.arm.config.build[0], {**words, "files": list(job.files)}), cwd=folder, check=True)
        printed = subprocess.check_output([str(words["node"]), "calls.mjs"], cwd=folder, text=True).split("\n")[:-1]
    assert [line == "raised" for line in printed] == [vector.rejects for vector in job.task.vectors], job.task.id


def suits_bare_side(job: Job) -> bool:
    """Its `main` has literals only for flat values, and goes with a single file."""
    if job.task.kind != "neutral":
        return False
    types = [parse_type(of, job.task.records) for function in job.task.functions for of in function.params.values()]
    return job.arm.name not in BARE or (len(job.files) == 1 and all(map(can_spell, types)))


def publish_references(suite: str, jobs: list[Job], copies: int) -> list[Job]:
    """Publish them as the run `references`. Return the job of each of its replies."""
    arm = jobs[0].arm
    job_of = {job.task.id: job for job in jobs}
    overrides = [f"suite={suite}", f"arm={arm.name}", f"tasks=[{','.join(job_of)}]", f"n={copies}", "card=none"]
    overrides += ["model=file", "model.id=references", f"model.path={suite}-{arm.name}.jsonl"]
    coldpass("prompts", *overrides, "--out", "prompts.jsonl")
    answers = []
    with open("prompts.jsonl") as prompts, open(f"{suite}-{arm.name}.jsonl", "w") as replies:
        for line in map(json.loads, prompts):
            job = job_of[line["task_id"]]
            files = {path: f"{code}\n// Copy {line['sample']}\n" for path, code in job.files.items()}
            reply = "".join(f"````{arm.name} path={path}\n{code}````\n" for path, code in files.items())
            print(json.dumps(line | {"reply": reply}), file=replies)
            answers.append(Job(job.task, files, arm))
    coldpass("run", *overrides)
    coldpass("publish", "references", "--replace")
    return answers


def answer_jobs(suite: Suite, arm: Arm) -> list[Job]:
    path = ANSWERS / f"{suite.name}-{arm.name}.jsonl"
    if not path.exists():
        return []
    lines = map(json.loads, path.read_text().splitlines())
    return [job_for(line["reply"], suite.tasks[line["task_id"]], arm)[1] for line in lines]


def measure(project: Project, name: str, suite_name: str, copies: int, tries: int) -> None:
    arms = local_arms(project, [name], [])[1]
    suite = sealed_suite(project, suite_name)
    jobs = reference_jobs(suite, list(suite.tasks.values()), arms) or answer_jobs(suite, arms[name])
    jobs = list(filter(suits_bare_side, jobs))
    if not jobs:
        print(f"{name}, {suite_name}: no references", flush=True)
        return
    answers = publish_references(suite_name, jobs, copies)
    words = find_words(arms[name], project.root)

    def run_one(job: Job) -> None:
        if name in BARE:
            run_bare(BARE[name](words), job)
        else:
            run_typescript(words, job)

    def bare(some: list[Job]) -> None:
        with ThreadPoolExecutor(CORES) as threads:
            list(threads.map(run_one, some))

    def rejudge() -> None:
        for folder in (project.store / "verdicts", user_cache() / "hashes"):
            shutil.rmtree(folder, ignore_errors=True)
        said = coldpass("rejudge", "references", "--check")
        assert f"Verdicts computed: {len(answers)}." in said, said

    # Go's cache needs every package that a reference imports. For the others, one fills the system's cache.
    bare(jobs if name == "go" else jobs[:1])
    title = f"{name}, {suite_name}: {len(answers)} answers to {len(jobs)} of {len(suite.tasks)} tasks"
    # New text each time, or Go's cache would hold the very programs.
    numbers = itertools.count()
    race(title, tries, {"bare": lambda: bare(marked(answers, next(numbers))), "coldpass rejudge": rejudge})


def marked(jobs: list[Job], number: int) -> list[Job]:
    mark = f"// Try {number} of {os.getpid()}\n"
    return [Job(job.task, {path: code + mark for path, code in job.files.items()}, job.arm) for job in jobs]


def use_own_hashes(scratch: Path) -> None:
    """Share the user's toolchains, but not the remembered hashes, which are deleted here."""
    shared = user_cache()
    (shared / "toolchains").mkdir(parents=True, exist_ok=True)
    os.environ["XDG_CACHE_HOME"] = str(scratch)
    user_cache().mkdir(parents=True)
    (user_cache() / "toolchains").symlink_to(shared / "toolchains")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--arm", nargs="+", choices=ARMS, default=ARMS)
    parser.add_argument("--suite", nargs="+", default=["core", "wide"])
    parser.add_argument("--copies", type=int, default=5)
    parser.add_argument("--tries", type=int, default=3)
    options = parser.parse_args()
    coldpass("setup", *options.arm, cwd=Path(__file__).parent)
    with tempfile.TemporaryDirectory() as scratch:
        use_own_hashes(Path(scratch, "cache"))
        project = Project(Path(scratch, "project"), Path(scratch, "project"))
        create_project(project.root)
        os.chdir(project.root)
        for suite in options.suite:
            if suite not in known_suites(project):
                print(f"There is no suite {suite}.")
                continue
            for name in options.arm:
                measure(project, name, suite, options.copies, options.tries)


if __name__ == "__main__":
    main()
