"""The project's own published runs, whose replies count as stored."""

from functools import cached_property
from pathlib import Path

import msgspec

from coldpass.errors import Problem
from coldpass.records import FORMAT, Draw, Record, Reply
from coldpass.runs.folder import read_json, read_lines
from coldpass.runs.project import Project
from coldpass.store.replies import ReplyStore


class Entry(Record, frozen=True):
    name: str
    date: str
    """That of the run's newest reply."""
    model: str
    suite: str


class Index(Record, frozen=True):
    format: int
    runs: list[Entry]
    """In the order of their publishing."""


def read_index(project: Project) -> Index:
    path = project.published / "index.json"
    return read_json(path, Index) if path.exists() else Index(FORMAT, [])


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
                if not path.exists():
                    raise Problem(f"{path} is missing. Restore it, or take {entry.name} out of the index beside it.")
                with path.open("rb") as file:
                    for line, draw in zip(file, read_lines(path, Draw), strict=True):
                        places.setdefault(draw.reply.key, (path, offset))
                        offset += len(line)
        return places

    def published_in(self, key: str) -> Path | None:
        return self._published[key][0].parent if key in self._published else None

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
