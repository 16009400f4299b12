"""A table as plain text in rows, which the Markdown, the HTML and the terminal each lay out."""

from typing import NamedTuple

from coldpass.measures.schema import Estimate, Rate
from coldpass.report.text import (
    ABSENT,
    fraction,
    fraction_span,
    percent,
    span,
)


class Figure(NamedTuple):
    value: str
    detail: str = ""


class Table(NamedTuple):
    title: str
    note: str
    head: list[str]
    rows: list[list[str | Figure]]
    """A column of figures is aligned to the right."""


def figure(estimate: Estimate | None) -> Figure:
    if estimate is None:
        return Figure(ABSENT)
    counts = f", {estimate.passed:,}/{estimate.total:,}" if isinstance(estimate, Rate) else ""
    return Figure(percent(estimate.rate), span(estimate) + counts)


def score_figure(score: Estimate | None) -> Figure:
    return Figure(fraction(score.rate), fraction_span(score)) if score else Figure(ABSENT)
