"""The replies that need no call: those in the store, and those of the project's published runs."""

from collections.abc import Iterator
from functools import cached_property
from pathlib import Path

import msgspec

from coldpass.errors import Problem
from coldpass.project.layout import Project
from coldpass.records.replies import Reply
from coldpass.records.runs import Draw
from coldpass.runs.folder import read_lines
from coldpass.runs.index import read_index
from coldpass.store.replies import ReplyStore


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
