"""The time to judge the `starter` references, over the time that the bare, warm toolchain takes to run them.

Ours is confined, starts cold and writes to an empty store. The bare side is unconfined: it compiles each reference
with a `main` that makes the task's calls, and runs it. The two take turns, a few tasks at a time, on all cores.
"""

import argparse
import json
import os
import resource
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from coldpass.arms.arm import Arm
from coldpass.arms.modules import calls_of, modules_of
from coldpass.arms.toolchain import Words, find_words, user_cache
from coldpass.authoring.references import reference_jobs
from coldpass.corpus.types import Type
from coldpass.judge.job import Job
from coldpass.project.compose import compose
from coldpass.project.config import Config
from coldpass.project.layout import Project
from coldpass.project.load import load_arms, sealed_suite
from coldpass.verdicts.pool import JudgePool

ROOT = Path(__file__).resolve().parent.parent
CORES = len(os.sched_getaffinity(0))


class Bare(NamedTuple):
    spelling: dict[str, str]
    """Of a `list`, a `map`, a map's `entry`, a text `item` and a printed `call`."""
    files: Callable[[str, str], dict[str, str]]
    """From the reference and the calls."""
    commands: list[list[str]]
    env: dict[str, str]


def go(words: Words) -> Bare:
    return Bare(
        {"list": "[]{type}{{{0}}}", "map": "map[string]{type}{{{0}}}", "entry": "{}: {}", "call": "fmt.Println({});"}
        | {"int": "int", "str": "string"},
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
        | {"call": 'println!("{{:?}}", {});'},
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


def literal(value: Any, of: Type, spelling: dict[str, str], within: bool = False) -> str:
    if of.kind == "list":
        parts = [literal(item, of.items[0], spelling, True) for item in value]
    elif of.kind == "map":
        key = spelling.get("item", "{}").format
        parts = [spelling["entry"].format(key(json.dumps(name)), json.dumps(item)) for name, item in value.items()]
    else:
        text = json.dumps(float(value) if of.kind == "float" else value, ensure_ascii=False)
        return spelling.get("item", "{}").format(text) if within and of.kind == "str" else text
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


class Clock:
    wall = cpu = 0.0

    @contextmanager
    def running(self) -> Iterator[None]:
        """A process counts when it has been waited for, so the sandbox's count when it is closed."""

        def cpu() -> float:
            usages = map(resource.getrusage, (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN))
            return sum(usage.ru_utime + usage.ru_stime for usage in usages)

        wall, used = time.perf_counter(), cpu()
        yield
        self.wall, self.cpu = self.wall + time.perf_counter() - wall, self.cpu + cpu() - used


def measure(config: Config, arm: Arm, jobs: list[Job]) -> tuple[Clock, Clock]:
    ours, theirs, bare = Clock(), Clock(), BARE[arm.name](find_words(arm, ROOT))
    with tempfile.TemporaryDirectory() as home, ThreadPoolExecutor(CORES) as pool, ExitStack() as stack:
        project = Project(Path(home), Path(home))
        (project.root / "arms").symlink_to(ROOT / "arms")
        # Go's cache needs every package that a reference imports. For the others, one fills the system's cache.
        list(pool.map(lambda job: run_bare(bare, job), jobs if arm.name == "go" else jobs[:1]))
        JudgePool(
            project, config, {arm.name: arm}
        )  # The toolchain's fingerprint is remembered, as after any first use.
        with ours.running():
            pool = stack.enter_context(JudgePool(project, config, {arm.name: arm}, jobs=CORES))
        for turn, start in enumerate(range(0, len(jobs), 2 * CORES)):
            some = jobs[start : start + 2 * CORES]
            for clock in (ours, theirs) if turn % 2 else (theirs, ours):
                with clock.running():
                    if clock is ours:
                        assert all(got.outcome == "pass" for _, got in pool.verdicts((job, job) for job in some))
                    else:
                        list(pool.map(lambda job: run_bare(bare, job), some))
        with ours.running():
            stack.close()
        assert pool.computed == len(jobs)
    return ours, theirs


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--arm", action="append", choices=BARE, help="default: all")
    project = Project(ROOT, ROOT)
    config, suite = compose(project, ["sandbox=landlock"])[0], sealed_suite(project, "starter")
    print(f"{len(suite.tasks)} references on {CORES} cores, under a load of {os.getloadavg()[0]:.1f}")
    for name, arm in load_arms(project, config, parser.parse_args().arm or list(BARE)).items():
        ours, bare = measure(config, arm, reference_jobs(suite, list(suite.tasks.values()), {name: arm}))
        wall = f"wall {ours.wall:.1f} s / {bare.wall:.1f} s = {ours.wall / bare.wall:.2f}"
        print(f"{name}: {wall}, CPU {ours.cpu:.1f} s / {bare.cpu:.1f} s = {ours.cpu / bare.cpu:.2f}", flush=True)


if __name__ == "__main__":
    main()
