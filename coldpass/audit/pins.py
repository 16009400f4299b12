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
from coldpass.records.files import Changes, File
from coldpass.records.runs import Attempt
from coldpass.records.tasks import Task
from coldpass.records.verdicts import Verdict
from coldpass.runs.find import FoundRun
from coldpass.runs.index import NAME
from coldpass.sandbox.tree import MOST_FILES, as_texts
from coldpass.verdicts.deterministic import broken_references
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
    todo: bool = False
    """It is expected not to hold yet, and fails nothing."""
    removed: list[str] = []
    """In a project task, the files of the scaffold that the answer deletes."""
    executable: list[str] = []

    def broken_by(self, verdict: Verdict) -> str:
        """Why the pin does not hold, or nothing if it does."""
        passed = verdict.outcome == "pass"
        if self.fails_with is None:
            return "" if passed else f"It must pass, but its outcome is {verdict.outcome}."
        if passed:
            return f"It must fail with `{self.fails_with}`, but it passes."
        if self.fails_with not in verdict.feedback:
            return f"Its error must hold `{self.fails_with}`."
        return ""


class Replayed(NamedTuple):
    name: str
    pin: Pin
    verdict: Verdict
    broken_reference: Verdict | None = None
    """With a framework that fails a right answer, no pin of that task shows anything."""

    @property
    def why_broken(self) -> str:
        if self.broken_reference:
            return f"The task's reference now fails the check `{self.broken_reference.failed_check}`."
        return self.pin.broken_by(self.verdict)

    @property
    def fails(self) -> bool:
        return bool(self.broken_reference) or (bool(self.why_broken) and not self.pin.todo)


def from_run(source: FoundRun, task: str, cell: str | None, index: int, number: int) -> tuple[Pin, Content]:
    """An attempt's candidate, with its reply beside it."""
    run = source.run
    arm_of = {each.name: each.arm for each in run.cells}
    if cell is None and len(arm_of) == 1:
        cell = run.cells[0].name
    if cell is None or cell not in arm_of:
        raise Problem(f"Name one of the run's cells with --cell: {', '.join(arm_of)}.")
    if len(run.suites) == 1:
        task = task.removeprefix(f"{run.suite}/")
    suite, own_id = run.locate(task)
    _refuse_heldout(suite, any(member.heldout for member in run.suites if member.name == suite))

    origin = f"attempt {number} of sample {index} of {task} in {cell}"
    attempts = _attempts_at(source, (task, cell, index))
    if number > len(attempts):
        raise Problem(f"The run {source.name} has no {origin}. `coldpass show {task}` lists the attempts.")
    attempt = attempts[number - 1]
    pin = Pin(FORMAT, suite, own_id, arm_of[cell], origin=f"{attempt.reply.model}, {origin}")
    files = {"reply.md": attempt.reply.text.encode()}
    if not attempt.reply.request.workspace:
        return pin, files | {f"answer/{path}": text.encode() for path, text in attempt.judgement.candidate.items()}
    changes = attempt.reply.changes
    written = {path: file for path, file in changes.items() if file}
    files |= {f"answer/{path}": file.data or file.text.encode() for path, file in written.items()}
    removed = [path for path in changes if path not in written]
    executable = [path for path, file in written.items() if file.executable]
    return msgspec.structs.replace(pin, removed=removed, executable=executable), files


def _attempts_at(source: FoundRun, place: tuple[str, str, int]) -> list[Attempt]:
    for sample in source.samples():
        if (sample.task, sample.cell, sample.index) == place:
            return sample.attempts
    return []


def from_path(project: Project, source: Path, task: str, arm: str, overrides: Sequence[str]) -> tuple[Pin, Content]:
    """A folder holds the task's files by their names. The one file of a one-file task may have any name."""
    suite, _, task = task.partition("/")
    if not task:
        raise Problem("With --file, name the task as SUITE/TASK.")
    pin = Pin(FORMAT, suite, task, arm)
    paths = _answer_paths(project, pin, overrides)
    if paths is None:
        return _from_changed_files(pin, source)
    if source.is_dir():
        return pin, {f"answer/{path}": _read(source / path) for path in paths}
    if len(paths) > 1:
        raise Problem(f"{task} has several files. Give a folder that holds {', '.join(paths)}.")
    return pin, {f"answer/{paths[0]}": _read(source)}


def _from_changed_files(pin: Pin, source: Path) -> tuple[Pin, Content]:
    if not source.is_dir():
        raise Problem(f"{pin.task} is a project task. Give a folder that holds the changed files, each at its path.")
    files = _files_under(source)
    executable = [path for path in files if (source / path).stat().st_mode & 0o100]
    return msgspec.structs.replace(pin, executable=executable), {f"answer/{path}": data for path, data in files.items()}


def _files_under(folder: Path) -> Content:
    content = {}
    for path in sorted(folder.rglob("*")):
        inner = path.relative_to(folder)
        if path.is_file() and not path.is_symlink() and LITTER.isdisjoint(inner.parts) and ".git" not in inner.parts:
            content[inner.as_posix()] = _read(path)
        if len(content) > MOST_FILES:
            raise Problem(f"{folder} holds more than {MOST_FILES:,} files. A pin needs only those that were changed.")
    return content


def _answer_paths(project: Project, pin: Pin, overrides: Sequence[str]) -> list[str] | None:
    """Return None for a project task, whose answer may change any file."""
    _, arms = local_arms(project, [pin.arm], overrides)
    arm = arms[pin.arm]
    task = _task(pin, _suite(project, pin.suite), arm)
    return None if task.kind == "project" else arm.paths(task)


def add_pin(
    project: Project, name: str, pin: Pin, content: Content, overrides: Sequence[str], *, replace: bool
) -> None:
    if not NAME.fullmatch(name):
        raise Problem(f"`{name}` cannot name a pin. Give --name, with letters, digits, `.`, `_` and `-`.")
    if (folder := project.pins / name).exists() and not replace:
        raise Problem(f"pins/{name} is there already. Give another --name, or pass --replace.")
    _refuse_empty(pin, "--fails-with")
    paths = _answer_paths(project, pin, overrides)
    answer = _changed_files(pin, content) if paths is None else _tasks_own_files(paths, content)
    shutil.rmtree(folder, ignore_errors=True)
    kept = {path: content[path] for path in (*answer, "reply.md") if path in content}
    write_files(folder, kept | {"pin.yaml": task_file(**msgspec.to_builtins(pin))})


def _tasks_own_files(paths: list[str], content: Content) -> list[str]:
    """No other path is written: it may be a stranger's."""
    answer = [f"answer/{path}" for path in paths]
    if absent := [path.removeprefix("answer/") for path in answer if path not in content]:
        raise Problem(f"The reply gives no {', '.join(absent)}, so no toolchain would ever see it.")
    for path in answer:
        parse_text(content[path], path)
    return answer


def _changed_files(pin: Pin, content: Content) -> list[str]:
    answer = [path for path in content if path.startswith("answer/")]
    if not answer and not pin.removed:
        raise Problem("The answer changes no file, so there is nothing to pin.")
    for path in answer:
        if {"", ".", "..", ".git"}.intersection(path.split("/")) or not path.isprintable():
            raise Problem(f"The answer has a file at `{path.removeprefix('answer/')}`, which is no path in a project.")
        if len(content[path]) > LARGEST_FILE:
            raise Problem(f"A pin's file has at most {LARGEST_FILE >> 20} MiB, and {path} has more.")
    return answer


def replay(project: Project, overrides: Sequence[str], only: str | None = None) -> Iterator[Replayed]:
    names = [only] if only else sorted(path.name for path in project.pins.glob("*/") if path.name not in LITTER)
    if not names:
        raise Problem("There is no pin under pins/, so there is nothing to check. `coldpass pin` makes one.")
    pins = {name: _read_pin(project, name) for name in names}
    config, arms = local_arms(project, sorted({pin.arm for pin in pins.values()}), overrides)
    suite_names = sorted({pin.suite for pin in pins.values()})
    suites = {name: _suite(project, name) for name in suite_names}
    jobs = {name: _job(project, name, pin, suites[pin.suite], arms[pin.arm]) for name, pin in pins.items()}

    broken = {}
    with JudgePool(project, config, arms) as pool:
        others = [job.task for job in jobs.values() if job.task.kind != "project"]
        try_toolchains(project, pool, suites[min(suites)], others, arms)
        for suite in suites.values():
            tasks = {job.task.id: job.task for name, job in jobs.items() if pins[name].suite == suite.name}
            broken[suite.name] = broken_references(pool, suite, tasks.values(), arms)
        verdicts = [verdict for _, verdict in judge_all(pool, "pins", list(jobs.values()))]
    for (name, pin), verdict in zip(pins.items(), verdicts, strict=True):
        yield Replayed(name, pin, verdict, broken[pin.suite].get(pin.task))


def _job(project: Project, name: str, pin: Pin, suite: Suite, arm: Arm) -> Job:
    task = _task(pin, suite, arm)
    if task.kind == "project":
        # As with a reference, the scaffold is made anew, so that today's scaffolder is tried too.
        changes: Changes = dict.fromkeys(pin.removed)
        for path, data in _files_under(project.pins / name / "answer").items():
            changes[path] = _as_file(data, executable=path in pin.executable)
        return Job(task, as_texts(changes), arm, changes=changes)
    files = {}
    for path in arm.paths(task):
        where = f"pins/{name}/answer/{path}"
        files[path] = parse_text(_read(project.root / where), where)
    return Job(task, files, arm)


def _as_file(data: bytes, *, executable: bool) -> File:
    try:
        return File(data.decode(), executable=executable)
    except UnicodeDecodeError:
        return File(data=data, executable=executable)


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
    if task.kind == "project" and task.deterministic:
        raise Problem(f"{task.id} has no ticket, so it has no answer to pin. `coldpass check` judges it as it is.")
    if reason := arm.cannot_take(task):
        raise Problem(f"{arm.name} cannot take {task.id}: {reason}.")
    return task
