"""Read a benchmark's file of problems: JSON lines, perhaps gzipped, or one JSON array."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from coldpass.authoring.imports.python_problem import PythonProblem
from coldpass.authoring.imports.suite import folder_name
from coldpass.corpus.parse import parse_json
from coldpass.errors import Problem
from coldpass.runs.answer_lines import numbered_lines

T = TypeVar("T")

LARGEST_ARRAY_FILE = 256 << 20


def entries(path: Path) -> Iterator[tuple[str, Any]]:
    """Each entry, with its place for a message."""
    if path.is_dir():
        raise Problem(f"{path} is a folder. Name the file of problems in it.")
    if path.suffix == ".json" and _holds_an_array(path):
        for number, entry in enumerate(parse_json(path.read_bytes(), str(path)), 1):
            yield f"{path}: entry {number}", entry
        return
    for number, line in numbered_lines(path):
        try:
            yield f"{path}:{number}", json.loads(line)
        except (ValueError, RecursionError) as error:
            raise Problem(f"{path}:{number}: this is not JSON ({error}). Is the file cut off?") from None


def _holds_an_array(path: Path) -> bool:
    if path.stat().st_size > LARGEST_ARRAY_FILE:
        raise Problem(f"{path} is larger than {LARGEST_ARRAY_FILE >> 20} MiB.")
    return path.read_text(encoding="utf-8-sig", errors="replace").lstrip().startswith("[")


def convert(entry: Any, kind: type[T], place: str, what: str) -> T:
    try:
        return msgspec.convert(entry, kind)
    except msgspec.ValidationError as error:
        raise Problem(f"{place}: this is not {what}: {error}.") from None


def distinct(path: Path, problems: list[tuple[str, PythonProblem]]) -> list[PythonProblem]:
    """The problems without their places, once each is seen to have a folder of its own."""
    folders = set()
    for place, problem in problems:
        folder = folder_name(problem.id)
        if not 0 < len(folder) < 200 or folder in folders:
            raise Problem(f"{place}: the id {problem.id!r:.80} gives no folder name of its own.")
        if not problem.obstacle and not problem.entry.isidentifier():
            raise Problem(f"{place}: `entry_point` is not a valid name for a function.")
        folders.add(folder)
    if not problems:
        raise Problem(f"{path} holds no problem.")
    return [problem for _, problem in problems]
