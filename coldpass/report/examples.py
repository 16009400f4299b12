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
    """It is empty when the repair changed nothing or had no code."""
    repaired: Outcome | None


def collect_examples(summary: Summary, samples: Iterable[Sample]) -> dict[Place, Example]:
    wanted: set[Place] = set()
    for classes in summary.errors.values():
        wanted.update(error_class.example for error_class in classes)
    examples = {}
    for sample in samples:
        place = Place(sample.task, sample.cell, sample.index)
        if place in wanted:
            examples[place] = _example(sample)
    return examples


def _example(sample: Sample) -> Example:
    first = sample.first.judgement
    error = _excerpt(first.verdict.feedback.splitlines())
    if sample.second is None:
        return Example(error, "", None)
    second = sample.second.judgement
    diff = _diff(first.candidate, second.candidate) if second.candidate else []
    return Example(error, _excerpt(diff), second.outcome)


def file_diffs(before: Files, after: Files) -> dict[str, list[str]]:
    """Give the hunks of each file that changed, or a sentence where hunks cannot show the change."""
    diffs = {}
    for path in sorted(before.keys() | after.keys()):
        if before.get(path) == after.get(path):
            continue
        old = before.get(path, "").splitlines()
        new = after.get(path, "").splitlines()
        if old == new:
            diffs[path] = ["No line's text changed."]
        elif max(len(old), len(new)) > _MOST_COMPARED:
            diffs[path] = ["It changed, and is too long to compare."]
        else:
            diffs[path] = list(difflib.unified_diff(old, new, lineterm="", n=2))[2:]
    return diffs


def _diff(before: Files, after: Files) -> list[str]:
    lines: list[str] = []
    for path, hunks in file_diffs(before, after).items():
        lines += [f"--- {path}", f"+++ {path}", *hunks]
    return lines


def _excerpt(lines: list[str]) -> str:
    kept = []
    for line in lines[:_MOST_LINES]:
        kept.append(line if len(line) <= _WIDEST else f"{line[:_WIDEST]}…")
    if len(lines) > _MOST_LINES:
        kept.append(f"… and {len(lines) - _MOST_LINES:,} more lines")
    return "\n".join(kept)
