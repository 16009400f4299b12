"""For each error class, one error as it was met and the repair as a diff."""

import difflib
from collections.abc import Iterable
from typing import NamedTuple

from coldpass.measures.schema import Place, Summary
from coldpass.records.files import Files
from coldpass.records.runs import Sample
from coldpass.records.verdicts import Outcome

_MOST_LINES = 40
_WIDEST = 200
_MOST_COMPARED = 2000


class Example(NamedTuple):
    error: str
    diff: str
    """Empty when the repair changed nothing or had no code."""
    repaired: Outcome | None


def collect_examples(summary: Summary, samples: Iterable[Sample]) -> dict[Place, Example]:
    wanted = {found.example for classes in summary.errors.values() for found in classes}
    examples = {}
    for sample in samples:
        if (place := Place(sample.task, sample.cell, sample.index)) in wanted:
            first, second = sample.first.judgement, sample.second.judgement if sample.second else None
            diff = _diff(first.candidate, second.candidate) if second and second.candidate else []
            error = _excerpt(first.verdict.feedback.splitlines())
            examples[place] = Example(error, _excerpt(diff), second.outcome if second else None)
    return examples


def _diff(before: Files, after: Files) -> list[str]:
    lines: list[str] = []
    for path in sorted(before.keys() | after.keys()):
        old, new = (files.get(path, "").splitlines() for files in (before, after))
        if max(len(old), len(new)) <= _MOST_COMPARED:
            lines += difflib.unified_diff(old, new, path, path, lineterm="", n=2)
        elif old != new:
            lines.append(f"{path} changed, and is too long to compare.")
    return lines


def _excerpt(lines: list[str]) -> str:
    kept = [line if len(line) <= _WIDEST else f"{line[:_WIDEST]}…" for line in lines[:_MOST_LINES]]
    return "\n".join(kept + [f"… and {len(lines) - len(kept):,} more lines"] * (len(lines) > len(kept)))
