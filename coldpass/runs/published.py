"""The project's own published runs, whose replies count as stored."""

import re
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path

import msgspec
from msgspec.structs import replace

from coldpass.corpus.parse import clean_bytes
from coldpass.corpus.seal import Content, Seal, clean_questions, read_suite
from coldpass.errors import Problem
from coldpass.hashing import hash_bytes
from coldpass.records import FORMAT, Cell, Draw, Record, Reply, Run, TaskFacts
from coldpass.runs.folder import read_json, read_lines, read_run
from coldpass.runs.project import Project
from coldpass.store.replies import ReplyStore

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


def keep_replies(project: Project, folder: Path) -> None:
    """Put a run's replies in the store, before the run is replaced."""
    store = ReplyStore(project.store)
    for path in folder.glob("replies-?.jsonl"):
        for draw in read_lines(path, Draw):
            if draw.reply.key not in store:
                if not draw.reply.intact:
                    raise Problem(f"The reply {draw.reply.key} in {path} is damaged.")
                store.put(draw.reply)


class Replies:
    """Every reply that need not be drawn: the published ones first, then the store's."""

    def __init__(self, project: Project) -> None:
        self._project, self._store = project, ReplyStore(project.store)

    @cached_property
    def _published(self) -> dict[str, tuple[Path, int]]:
        """Each reply's file and offset."""
        places: dict[str, tuple[Path, int]] = {}
        for entry in read_index(self._project).runs:
            for number in (1, 2):
                path, offset = self._project.published / entry.name / f"replies-{number}.jsonl", 0
                with path.open("rb") as file:
                    for line, draw in zip(file, read_lines(path, Draw), strict=True):
                        places.setdefault(draw.reply.key, (path, offset))
                        offset += len(line)
        return places

    def published_in(self, key: str) -> Path | None:
        return self._published[key][0].parent if key in self._published else None

    def __iter__(self) -> Iterator[str]:
        return iter({*self._published, *self._store.keys()})

    def __contains__(self, key: str) -> bool:
        return key in self._published or key in self._store

    def __getitem__(self, key: str) -> Reply:
        if key not in self._published:
            if reply := self._store.get(key):
                return reply
            raise Problem(f"{self._store.path(key)} was removed during the run. Run the same command again.")
        path, offset = self._published[key]
        with path.open("rb") as file:
            file.seek(offset)
            reply = msgspec.json.decode(file.readline(), type=Draw).reply
        if not reply.intact:
            raise Problem(f"The reply {key} in {path} is damaged. Restore the file from git.")
        return reply
