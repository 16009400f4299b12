"""A run's tasks, found again in a copy of its suites or in the project's corpus."""

from collections.abc import Mapping
from contextlib import suppress

from msgspec.structs import replace

from coldpass.corpus.load import Suite, combine, load_suite
from coldpass.corpus.parse import Content, by_folder, clean_bytes
from coldpass.corpus.question import file_hashes
from coldpass.errors import Problem
from coldpass.hashing import hash_bytes
from coldpass.records.runs import Cell, Run, TaskFacts

Corpus = Mapping[str, Content]
"""The files of each of a run's suites."""


def load_suites(corpus: Corpus) -> Suite:
    return combine([load_suite(name, content) for name, content in corpus.items()])


def todays_questions(run: Run, corpus: Corpus) -> dict[str, str]:
    """By task: its `question` as it is hashed today, where the corpus holds the very task that the run asked."""
    questions = {}
    for name, content in corpus.items():
        with suppress(Problem):  # A suite that is gone or broken holds no such task.
            suite = load_suite(name, content)
            folders = by_folder(content)
            for task in run.covered:
                home, own_id = run.locate(task.id)
                if home != name or own_id not in suite.tasks:
                    continue
                question = suite.tasks[own_id].question
                if task.question == question or task.question in file_hashes(folders[own_id], content):
                    questions[task.id] = question
    return questions


def with_todays_hashes(run: Run, corpus: Corpus) -> Run:
    """The run with its tasks and cards hashed as they are today, so that it compares with any other."""
    questions = todays_questions(run, corpus)

    def task_today(task: TaskFacts) -> TaskFacts:
        return replace(task, question=questions.get(task.id, task.question))

    return replace(
        run,
        tasks=[task_today(task) for task in run.tasks],
        deterministic=[replace(judged, task=task_today(judged.task)) for judged in run.deterministic],
        cells=[_cell_today(cell) for cell in run.cells],
    )


def _cell_today(cell: Cell) -> Cell:
    card = clean_bytes(cell.card.encode()).decode()
    if card == cell.card:
        return cell
    files = {path: card if text == cell.card else text for path, text in cell.files.items()}
    return replace(cell, card=card, card_hash=hash_bytes(card.encode()), files=files)
