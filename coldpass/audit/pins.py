"""Pins: answers kept verbatim under `pins/<name>/`, each with what the toolchain must now make of it."""

import shutil
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import msgspec

from coldpass.arms.arm import Arm
from coldpass.corpus.load import Suite
from coldpass.corpus.parse import Content, parse_text, parse_yaml
from coldpass.corpus.seal import LARGEST_FILE, LITTER
from coldpass.corpus.write import task_file, write_files
from coldpass.errors import Problem
from coldpass.judge.job import Job
from coldpass.project.compose import local_arms
from coldpass.project.layout import Project
from coldpass.project.load import sealed_suite
from coldpass.records.base import FORMAT, Settings
from coldpass.records.tasks import Task
from coldpass.records.verdicts import Verdict
from coldpass.runs.find import FoundRun
from coldpass.runs.folder import read_samples
from coldpass.runs.index import NAME
from coldpass.verdicts.pool import JudgePool, judge_all
from coldpass.verdicts.probe import try_toolchains


class Pin(Settings, frozen=True):
    """`pin.yaml`."""

    format: int
    suite: str
    task: str
    arm: str
    fails_with: str | None = None
    """None when it must pass."""
    origin: str = ""

    def broken_by(self, verdict: Verdict) -> str:
        """Why the pin does not hold, if it does not."""
        if self.fails_with is None:
            return "" if verdict.outcome == "pass" else f"It must pass, but its outcome is {verdict.outcome}."
        if verdict.outcome == "pass":
            return f"It must fail with `{self.fails_with}`, but it passes."
        return "" if self.fails_with in verdict.feedback else f"Its error must hold `{self.fails_with}`."


class Replayed(NamedTuple):
    name: str
    pin: Pin
    verdict: Verdict


def from_run(named: FoundRun, task: str, cell: str | None, sample: int, number: int) -> tuple[Pin, Content]:
    """An attempt's candidate, with its reply beside it."""
    run = named.run
    _refuse_heldout(run.suite, run.heldout)
    arm_of = {one.name: one.arm for one in run.cells}
    cell = cell or (run.cells[0].name if len(arm_of) == 1 else "")
    if cell not in arm_of:
        raise Problem(f"Name one of the run's cells with --cell: {', '.join(arm_of)}.")
    place = task if len(run.suites) > 1 else task.removeprefix(f"{run.suite}/"), cell, sample
    found = next((one for one in read_samples(named.folder) if (one.task, one.cell, one.index) == place), None)
    origin = f"attempt {number} of sample {sample} of {place[0]} in {cell}"
    if not found or number > len(found.attempts):
        raise Problem(f"The run {named.name} has no {origin}. `coldpass show {place[0]}` lists the attempts.")
    attempt = found.attempts[number - 1]
    files = {f"answer/{path}": text.encode() for path, text in attempt.judgement.candidate.items()}
    pin = Pin(FORMAT, *run.locate(found.task), arm_of[cell], origin=f"{attempt.reply.model}, {origin}")
    return pin, files | {"reply.md": attempt.reply.text.encode()}


def from_path(project: Project, source: Path, task: str, arm: str, overrides: Sequence[str]) -> tuple[Pin, Content]:
    """A folder holds the task's files by their names. The one file of a one-file task may have any name."""
    suite, _, task = task.partition("/")
    if not task:
        raise Problem("With --file, name the task as SUITE/TASK.")
    pin, found = Pin(FORMAT, suite, task, arm), local_arms(project, [arm], overrides)[1][arm]
    paths = found.paths(_task(pin, _suite(project, suite), found))
    if len(paths) > 1 and not source.is_dir():
        raise Problem(f"{task} has several files. Give a folder that holds {', '.join(paths)}.")
    return pin, {f"answer/{path}": _read(source / path if source.is_dir() else source) for path in paths}


def add_pin(
    project: Project, name: str, pin: Pin, content: Content, overrides: Sequence[str], *, replace: bool
) -> None:
    if not NAME.fullmatch(name):
        raise Problem(f"`{name}` cannot name a pin. Give --name, with letters, digits, `.`, `_` and `-`.")
    if (folder := project.pins / name).exists() and not replace:
        raise Problem(f"pins/{name} is there already. Give another --name, or pass --replace.")
    _refuse_empty(pin, "--fails-with")
    arm = local_arms(project, [pin.arm], overrides)[1][pin.arm]
    # Only the task's own paths are written: the others may be a stranger's.
    answer = [f"answer/{path}" for path in arm.paths(_task(pin, _suite(project, pin.suite), arm))]
    if absent := [path.removeprefix("answer/") for path in answer if path not in content]:
        raise Problem(f"The reply gives no {', '.join(absent)}, so no toolchain would ever see it.")
    for path in answer:
        parse_text(content[path], path)
    shutil.rmtree(folder, ignore_errors=True)
    kept = {path: content[path] for path in (*answer, "reply.md") if path in content}
    write_files(folder, kept | {"pin.yaml": task_file(**msgspec.to_builtins(pin))})


def replay(project: Project, overrides: Sequence[str], only: str | None = None) -> Iterator[Replayed]:
    names = [only] if only else sorted(path.name for path in project.pins.glob("*/") if path.name not in LITTER)
    if not names:
        raise Problem("There is no pin under pins/, so there is nothing to check. `coldpass pin` makes one.")
    pins = {name: _read_pin(project, name) for name in names}
    config, arms = local_arms(project, sorted({pin.arm for pin in pins.values()}), overrides)
    suites = {name: _suite(project, name) for name in sorted({pin.suite for pin in pins.values()})}
    jobs = []
    for name, pin in pins.items():
        task, arm = _task(pin, suites[pin.suite], arms[pin.arm]), arms[pin.arm]
        places = {path: f"pins/{name}/answer/{path}" for path in arm.paths(task)}
        jobs.append(Job(task, {path: parse_text(_read(project.root / at), at) for path, at in places.items()}, arm))
    with JudgePool(project, config, arms) as pool:
        try_toolchains(project, pool, suites[min(suites)], [job.task for job in jobs], arms)
        verdicts = [verdict for _, verdict in judge_all(pool, "pins", jobs)]
    return map(Replayed, pins, pins.values(), verdicts)


def _read_pin(project: Project, name: str) -> Pin:
    where = f"pins/{name}/pin.yaml"
    pin = parse_yaml(_read(project.root / where), where, Pin)
    _refuse_empty(pin, f"`fails_with` in {where}")
    return pin


def _refuse_empty(pin: Pin, where: str) -> None:
    if pin.fails_with is not None and not pin.fails_with.strip():
        raise Problem(f"{where} needs some text: every error holds the empty one.")


def _read(path: Path) -> bytes:
    if not path.is_file() or path.stat().st_size > LARGEST_FILE:
        raise Problem(f"{path} must be there, as a plain file of at most {LARGEST_FILE >> 20} MiB.")
    return path.read_bytes()


def _suite(project: Project, name: str) -> Suite:
    suite = sealed_suite(project, name)
    _refuse_heldout(name, suite.heldout)
    return suite


def _refuse_heldout(name: str, heldout: bool) -> None:
    if heldout:
        raise Problem(f"The suite {name} is held out, so no toolchain is held to it. Pin a task of another suite.")


def _task(pin: Pin, suite: Suite, arm: Arm) -> Task:
    if not (task := suite.tasks.get(pin.task)):
        raise Problem(f"The suite {suite.name} has no task {pin.task}. `coldpass tasks` lists them.")
    if task.kind == "project":
        raise Problem(f"{task.id} is a project task. To pin a change, put it under start/ of a task without a ticket.")
    if reason := arm.cannot_take(task):
        raise Problem(f"{arm.name} cannot take {task.id}: {reason}.")
    return task
