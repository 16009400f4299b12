"""The replies that need no call: those of the project's published runs, of its store, and of the bundled runs."""

from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

import msgspec

from coldpass.errors import Problem
from coldpass.project.layout import Project
from coldpass.records.replies import Reply
from coldpass.records.runs import Draw
from coldpass.runs.folder import read_lines
from coldpass.runs.index import bundled_folders, published_folders
from coldpass.store.replies import ReplyStore


def keep_replies(project: Project, folder: Path) -> None:
    """Put a run's replies in the store, before the run is replaced."""
    store = ReplyStore(project.store)
    for path in folder.glob("replies-?.jsonl"):
        for draw in read_lines(path, Draw):
            if draw.reply.key in store:
                continue
            if not draw.reply.intact:
                raise Problem(f"The reply {draw.reply.key} in {path} is damaged.")
            store.put(draw.reply)


class _ReplyLine(NamedTuple):
    path: Path
    offset: int

    def read(self) -> Reply:
        with self.path.open("rb") as file:
            file.seek(self.offset)
            reply = msgspec.json.decode(file.readline(), type=Draw).reply
        if not reply.intact:
            raise Problem(f"The reply {reply.key} in {self.path} is damaged. Restore the file from git.")
        return reply


class Replies:
    """The bundled runs come last, so that a new release never replaces a reply that the user has."""

    def __init__(self, project: Project) -> None:
        self._project = project
        self.store = ReplyStore(project.store)

    @cached_property
    def _published(self) -> dict[str, _ReplyLine]:
        return _lines_by_key(published_folders(self._project))

    @cached_property
    def _bundled(self) -> dict[str, _ReplyLine]:
        return _lines_by_key(bundled_folders())

    def published_in(self, key: str) -> Path | None:
        if key in self._published:
            return self._published[key].path.parent
        if key in self._bundled and self[key] == self._bundled[key].read():
            return self._bundled[key].path.parent
        return None

    def __iter__(self) -> Iterator[str]:
        return iter({*self._published, *self.store.keys(), *self._bundled})

    def __contains__(self, key: str) -> bool:
        return key in self._published or key in self.store or key in self._bundled

    def __getitem__(self, key: str) -> Reply:
        if key in self._published:
            return self._published[key].read()
        if reply := self.store.get(key):
            return reply
        if key in self._bundled:
            return self._bundled[key].read()
        raise Problem(f"{self.store.path(key)} was removed during the run. Run the same command again.")


def _lines_by_key(folders: list[Path]) -> dict[str, _ReplyLine]:
    lines: dict[str, _ReplyLine] = {}
    for folder in folders:
        for path in (folder / "replies-1.jsonl", folder / "replies-2.jsonl"):
            offset = 0
            with path.open("rb") as file:
                for line, draw in zip(file, read_lines(path, Draw), strict=True):
                    lines.setdefault(draw.reply.key, _ReplyLine(path, offset))
                    offset += len(line)
    return lines
