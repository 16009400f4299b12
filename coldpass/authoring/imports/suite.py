"""What every importer makes: a suite's files, with a note on each task or test that is not in it."""

import re
from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from coldpass.corpus.parse import Content, by_folder
from coldpass.corpus.write import task_file


class Origin(NamedTuple):
    licence: str
    credit: str


UNKNOWN_ORIGIN = Origin("That of the file that it was imported from", "The authors of that file")


@dataclass
class ImportedSuite:
    total: int
    """The number of tasks in the source."""
    content: Content = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    origins: set[Origin] = field(default_factory=set)
    signatures: bool = True
    stamp: str = ""
    """A line of the README by which the same source is known again."""

    def add(self, folder: str, files: Content, origin: Origin) -> None:
        self.origins.add(origin)
        for path, data in files.items():
            self.content[f"{folder}/{path}"] = data

    def leave_out(self, task: str, reason: object) -> None:
        self.notes.append(" ".join(f"{task} is left out: {reason}".split()))

    def note_dropped(self, task: str, total: int, reasons: Counter[str]) -> None:
        if reasons:
            causes = "; ".join(f"{count:,} {reason}" for reason, count in sorted(reasons.items()))
            self.notes.append(f"{task} lacks {reasons.total():,} of its {total:,} tests: {causes}.")

    @property
    def size(self) -> int:
        return len(by_folder(self.content))

    def files(self, kind: str) -> Content:
        credits = [f"Credit: {origin.credit}. Licence: {origin.licence}." for origin in sorted(self.origins)]
        readme = "\n\n".join([f"Made by `coldpass import {kind}`. {self.stamp}".strip(), *credits, *self.notes]) + "\n"
        settings = {"public": True} if self.signatures else {"public": True, "signatures": False}
        return {**self.content, "suite.yaml": task_file(**settings), "README.md": readme.encode(errors="replace")}


def folder_name(task_id: str) -> str:
    """`HumanEval/7` becomes `humaneval-007`, so that tasks sort in the source's order."""
    words = re.findall("[a-z]+|[0-9]+", task_id.lower())
    return "-".join(word.zfill(3) if word.isdigit() else word for word in words)
