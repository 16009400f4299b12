"""`SEAL.json`: the hash of every file of every suite, so that no task changes unnoticed."""

import os
from collections.abc import Iterator, Mapping
from itertools import product
from pathlib import Path

import msgspec

from coldpass.corpus.parse import clean_bytes, parse_text, saved_forms
from coldpass.errors import Problem
from coldpass.hashing import hash_bytes, hash_data
from coldpass.records.base import FORMAT, Record, decode_stored

LITTER = frozenset({".DS_Store", "__pycache__", "Thumbs.db", "desktop.ini", ".ipynb_checkpoints"})
LARGEST_FILE = 4 << 20
MOST_FILES_MIXED = 4
"""Up to this many files of a task, every mixture of their saved forms is recognised."""

Content = dict[str, bytes]
"""Exact bytes by path within a suite's or a task's folder."""


class TaskSeal(Record, frozen=True):
    question: str
    references: dict[str, str]
    """By arm: apart from the question, so that a new language leaves old runs comparable."""


class SuiteSeal(Record, frozen=True):
    tasks: dict[str, TaskSeal]
    files: dict[str, str]


class Seal(Record, frozen=True):
    format: int
    suites: dict[str, SuiteSeal]


def suite_names(root: Path) -> list[str]:
    return sorted(path.name for path in root.glob("corpus/*/") if path.name not in LITTER)


def read_suite(root: Path, suite: str) -> Content:
    """Read afresh, whatever the files' sizes and times say."""
    top = root / "corpus" / suite
    content, linked = {}, top.is_symlink()
    folders = [""] if top.is_dir() else []
    while folders:
        folder = folders.pop()
        with os.scandir(f"{top}/{folder}") as entries:
            for entry in entries:
                path = folder + entry.name
                if entry.name in LITTER:
                    continue
                if linked or entry.is_symlink():
                    raise Problem(f"corpus/{suite}/{path} is reached by a link, which cannot be hidden. Copy it in.")
                if entry.is_dir():
                    folders.append(f"{path}/")
                elif not entry.is_file() or entry.stat().st_size > LARGEST_FILE:
                    raise Problem(f"corpus/{suite}/{path} must be a plain file of at most {LARGEST_FILE >> 20} MiB.")
                else:
                    with open(entry.path, "rb", buffering=0) as file:
                        content[path] = file.read()
    return dict(sorted(content.items()))


def by_folder(content: Content, under: str = "") -> dict[str, Content]:
    folders: dict[str, Content] = {}
    for path, data in content.items():
        folder, _, rest = path.removeprefix(under).partition("/")
        if rest and path.startswith(under):
            folders.setdefault(folder, {})[rest] = data
    return folders


def seal_of(content: Content) -> SuiteSeal:
    """CRLF line ends and byte-order marks are in no hash."""
    tasks = {}
    for task, files in by_folder(content).items():
        references = {arm: hash_data(_hashes(answer)) for arm, answer in by_folder(files, "reference/").items()}
        tasks[task] = TaskSeal(hash_data(_hashes(_asked(files, content))), references)
    return SuiteSeal(tasks, _hashes(content))


def _hashes(files: Content) -> dict[str, str]:
    return {path: hash_bytes(clean_bytes(data)) for path, data in files.items()}


def _asked(task_files: Content, suite: Content) -> Content:
    """The files that make a task's question."""
    asked = {}
    if "suite.yaml" in suite:
        asked["suite.yaml"] = suite["suite.yaml"]
    for path, data in task_files.items():
        if path in ("task.yaml", "ticket.md", "vectors.json") or path.startswith(("tests/", "start/", "hidden/")):
            asked[path] = data
    return asked


def questions_as_saved(content: Content) -> dict[str, str]:
    """By task: the hash of its files' exact bytes."""
    questions = {}
    for task, files in by_folder(content).items():
        questions[task] = hash_data({path: hash_bytes(data) for path, data in _asked(files, content).items()})
    return questions


def clean_questions(questions: Mapping[str, str], content: Content) -> dict[str, str]:
    """By task: the clean question for one that hashes these files in another saved form. Any other stays as it is."""
    folders = by_folder(content)
    cleaned = dict(questions)
    for task, question in questions.items():
        if task in folders:
            asked = _asked(folders[task], content)
            if question in _saved_questions(asked):
                cleaned[task] = hash_data(_hashes(asked))
    return cleaned


def _saved_questions(asked: Content) -> Iterator[str]:
    yield hash_data(_hashes(asked))
    forms = [[hash_bytes(form) for form in saved_forms(data)] for data in asked.values()]
    mixtures = product(*forms) if len(forms) <= MOST_FILES_MIXED else zip(*forms, strict=True)
    for hashes in mixtures:
        yield hash_data(dict(zip(asked, hashes, strict=True)))


def read_seal(root: Path) -> Seal:
    path = root / "SEAL.json"
    if not path.exists():
        return Seal(FORMAT, {})
    try:
        return decode_stored(parse_text(path.read_bytes(), "SEAL.json"), Seal, "SEAL.json")
    except msgspec.DecodeError as error:
        raise Problem(f"SEAL.json is damaged ({error}). Restore it, or delete it and run `coldpass seal`.") from None


def write_seal(root: Path, suites: dict[str, SuiteSeal]) -> None:
    encoded = msgspec.json.encode(Seal(FORMAT, dict(sorted(suites.items()))))
    (root / "SEAL.json").write_bytes(msgspec.json.format(encoded, indent=1) + b"\n")


def drift(seal: Seal, suites: dict[str, Content]) -> list[str]:
    lines = []
    for suite, content in suites.items():
        sealed = seal.suites[suite].files if suite in seal.suites else {}
        for path in sorted(sealed.keys() | content.keys()):
            if path not in sealed or path not in content:
                lines.append(f"{'removed' if path in sealed else 'added'}: corpus/{suite}/{path}")
            elif sealed[path] not in map(hash_bytes, saved_forms(content[path])):
                lines.append(f"changed: corpus/{suite}/{path}")
    return lines


def read_sealed(root: Path, only: str | None = None) -> dict[str, Content]:
    """The bytes of one suite or of all, once they are seen to be the sealed ones."""
    seal = read_seal(root)
    names = [only] if only else sorted({*suite_names(root), *seal.suites})
    suites = {name: read_suite(root, name) for name in names}
    if lines := drift(seal, suites):
        advice = "If that is meant, run `coldpass seal`. Otherwise restore the files."
        raise Problem("\n  ".join(["The corpus differs from SEAL.json:", *lines]) + f"\n{advice}")
    return suites
