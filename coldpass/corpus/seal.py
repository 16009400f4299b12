"""`SEAL.json`: the hash of every file of every suite, so that no task changes unnoticed."""

import os
from pathlib import Path

import msgspec

from coldpass.corpus.load import load_suite
from coldpass.corpus.parse import Content, by_folder, clean_bytes, parse_text, saved_forms
from coldpass.errors import Problem
from coldpass.files import replacing
from coldpass.hashing import hash_bytes, hash_data
from coldpass.records.base import FORMAT, Record, decode_stored

LITTER = frozenset({".DS_Store", "__pycache__", "Thumbs.db", "desktop.ini", ".ipynb_checkpoints"})
LARGEST_FILE = 4 << 20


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
    content = {}
    linked = top.is_symlink()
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


def seal_of(name: str, content: Content) -> SuiteSeal:
    """CRLF line ends and byte-order marks are in no hash."""
    suite = load_suite(name, content)
    tasks = {}
    for task, files in by_folder(content).items():
        references = {arm: hash_data(_hashes(answer)) for arm, answer in by_folder(files, "reference/").items()}
        tasks[task] = TaskSeal(suite.tasks[task].question, references)
    return SuiteSeal(tasks, _hashes(content))


def _hashes(files: Content) -> dict[str, str]:
    return {path: hash_bytes(clean_bytes(data)) for path, data in files.items()}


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
    with replacing(root / "SEAL.json") as file:
        file.write(msgspec.json.format(encoded, indent=1) + b"\n")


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
