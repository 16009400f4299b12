"""The project's own published runs, whose replies count as stored."""

import re

from msgspec.structs import replace

from coldpass.corpus.parse import clean_bytes
from coldpass.corpus.seal import Content, Seal, clean_questions, read_suite
from coldpass.errors import Problem
from coldpass.hashing import hash_bytes
from coldpass.project.layout import Project
from coldpass.records.base import FORMAT, Record
from coldpass.records.runs import Cell, Run, TaskFacts
from coldpass.runs.folder import read_json, read_run

MANIFEST = "manifest.json"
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
    report_code: str
    """The hash of the code that laid out the report. Only that code can check it byte for byte."""
    questions: dict[str, str]
    """The hash of each task of the suite, measured or not."""
    files: dict[str, str]
    """The SHA-256 of every other file."""


class Index(Record, frozen=True):
    format: int
    runs: list[Entry]
    """In the order of their publishing."""


def read_index(project: Project) -> Index:
    path = project.published / "index.json"
    index = read_json(path, Index) if path.exists() else Index(FORMAT, [])
    for entry in index.runs:
        if not NAME.fullmatch(entry.name) or not (project.published / entry.name).is_dir():
            raise Problem(f"{path} names {entry.name}, which is not beside it. Restore the run, or take its entry out.")
    return index


def published_runs(project: Project) -> dict[str, Run]:
    """By name, the newest last, with clean hashes."""
    runs = {}
    for entry in sorted(read_index(project).runs, key=lambda entry: entry.date):
        folder = project.published / entry.name
        run = read_run(folder)
        runs[entry.name] = with_clean_hashes(run, read_suite(folder, run.suite))
    return runs


def with_clean_hashes(run: Run, content: Content) -> Run:
    """As if no card, and no file of its suite's `content`, had been saved with CRLF or a byte-order mark."""
    questions = clean_questions({task.id: task.question for task in run.covered}, content)

    def clean_task(task: TaskFacts) -> TaskFacts:
        return replace(task, question=questions[task.id])

    def clean_cell(cell: Cell) -> Cell:
        card = clean_bytes(cell.card.encode()).decode()
        if card == cell.card:
            return cell
        files = {path: card if text == cell.card else text for path, text in cell.files.items()}
        return replace(cell, card=card, card_hash=hash_bytes(card.encode()), files=files)

    return replace(
        run,
        tasks=[clean_task(task) for task in run.tasks],
        deterministic=[replace(judged, task=clean_task(judged.task)) for judged in run.deterministic],
        cells=[clean_cell(cell) for cell in run.cells],
    )


def with_clean_questions(project: Project, seal: Seal) -> Seal:
    """The seal with the clean question of each task that a published run holds a copy of."""
    suites = {}
    for name, suite in seal.suites.items():
        questions = {task: sealed.question for task, sealed in suite.tasks.items()}
        for entry in read_index(project).runs:
            questions = clean_questions(questions, read_suite(project.published / entry.name, name))
        tasks = {task: replace(sealed, question=questions[task]) for task, sealed in suite.tasks.items()}
        suites[name] = replace(suite, tasks=tasks)
    return replace(seal, suites=suites)


def last_measured(project: Project) -> dict[tuple[str, str, str], str]:
    """The newest run's name by suite, task and question."""
    runs = published_runs(project)
    return {(run.suite, task.id, task.question): name for name, run in runs.items() for task in run.covered}
