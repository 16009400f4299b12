"""The published runs whose replies count as stored: the project's own, and those that the package carries."""

import re
from pathlib import Path
from typing import Annotated

from msgspec import Meta

from coldpass.corpus.seal import read_suite
from coldpass.errors import Problem
from coldpass.project.layout import TEMPLATE, Project
from coldpass.project.template_files import BUNDLED_RUNS
from coldpass.records.base import FORMAT, Record
from coldpass.records.runs import Run
from coldpass.runs.folder import read_json, read_run, write_json
from coldpass.runs.recorded_tasks import with_todays_hashes

MANIFEST = "manifest.json"
LONGEST_NOTE = 2000
NAME = re.compile(r"\w[\w.-]{0,99}")


class Entry(Record, frozen=True):
    name: str
    date: str
    """That of the run's newest reply."""
    model: str
    suite: str
    partial: bool
    """It covers only part of its suite."""


class Manifest(Record, frozen=True):
    """`manifest.json`: what publishing adds to a run."""

    format: int
    date: str
    """That of the run's newest reply."""
    commit: str | None
    uncommitted: bool
    """The project differed from that commit."""
    other_trials: int
    """Further trials of the same requests that the publisher held, whole or in part."""
    partial: bool
    questions: dict[str, str]
    """The hash of each task of the suite, measured or not."""
    files: dict[str, str]
    """The SHA-256 of every other file."""
    published: str = ""
    """When `publish` ran. A run of coldpass 0.1 does not say."""
    note: Annotated[str, Meta(max_length=LONGEST_NOTE)] = ""
    """The publisher's words on what changed."""


class Index(Record, frozen=True):
    format: int
    runs: list[Entry]
    """In the order of their publishing."""


def read_index(project: Project) -> Index:
    path = project.published / "index.json"
    if not path.exists():
        return Index(FORMAT, [])
    index = read_json(path, Index)
    for entry in index.runs:
        if not NAME.fullmatch(entry.name) or not (project.published / entry.name).is_dir():
            raise Problem(f"{path} names {entry.name}, which is not beside it. Restore the run, or take its entry out.")
    return index


def write_index(project: Project, entries: list[Entry]) -> None:
    write_json(project.published / "index.json", Index(FORMAT, entries))


def published_folders(project: Project) -> list[Path]:
    return [project.published / entry.name for entry in read_index(project).runs]


def bundled_folders() -> list[Path]:
    return [Project(TEMPLATE, TEMPLATE).published / name for name in BUNDLED_RUNS]


def published_runs(project: Project) -> dict[str, Run]:
    """By name, the newest last, with today's hashes."""
    runs = {}
    for entry in sorted(read_index(project).runs, key=lambda entry: entry.date):
        folder = project.published / entry.name
        run = read_run(folder)
        corpus = {suite.name: read_suite(folder, suite.name) for suite in run.suites}
        runs[entry.name] = with_todays_hashes(run, corpus)
    return runs


def last_measured(project: Project) -> dict[tuple[str, str, str], str]:
    """The newest run's name by suite, task and question."""
    names = {}
    for name, run in published_runs(project).items():
        for task in run.covered:
            names[*run.locate(task.id), task.question] = name
    return names
