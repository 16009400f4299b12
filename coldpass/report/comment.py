"""A comparison as the comment on a pull request."""

from collections.abc import Sequence
from typing import NamedTuple

from coldpass.measures.compare.record import ChangedAnswer, Comparison
from coldpass.report import movements
from coldpass.report.markup import COMMENT, template
from coldpass.report.tables.differences import movement_table, repairs_table

MOST_BYTES = 60_000
"""GitHub refuses a comment of more than 65,536 characters. The rest is left for what a workflow adds."""
_LIST_LENGTHS = (40, 20, 10, 3, 1, 0)
"""Each is tried in turn, until the comment fits."""


class AnswerGroup(NamedTuple):
    """The samples of one task and cell that changed in the same way."""

    cell: str
    first: ChangedAnswer
    samples: list[int]


def pull_request_comment(comparison: Comparison, changes: Sequence[str], *, heldout: bool) -> str:
    """Give the verdict, then what broke and what was fixed. Errors quote hidden vectors, so `heldout` omits them."""
    broken = []
    fixed = []
    for cell in comparison.cells:
        broken += _grouped(cell.name, cell.broken_answers)
        fixed += _grouped(cell.name, cell.fixed_answers)
    tables = [movement_table(comparison)]
    if not heldout:
        tables.append(repairs_table(comparison))

    for most in _LIST_LENGTHS:
        text = template(COMMENT).render(
            headline=movements.headline(comparison),
            advice=movements.advice(comparison),
            comparison=comparison,
            broken=broken,
            fixed=fixed,
            tables=tables,
            changes=changes,
            heldout=heldout,
            most=most,
        )
        if len(text.encode()) <= MOST_BYTES:
            break
    return text


def _grouped(cell: str, answers: Sequence[ChangedAnswer]) -> list[AnswerGroup]:
    groups: dict[tuple[str, ...], AnswerGroup] = {}
    for answer in answers:
        key = (answer.task, answer.old, answer.new, answer.error)
        group = groups.setdefault(key, AnswerGroup(cell, answer, []))
        group.samples.append(answer.sample)
    return list(groups.values())
