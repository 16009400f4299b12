"""A table as plain text in rows, which the Markdown, the HTML and the terminal each lay out."""

from typing import NamedTuple

from coldpass.measures.schema import Estimate, Rate
from coldpass.report.text import ABSENT, fraction, fraction_span, number, percent, span


class Figure(NamedTuple):
    value: str
    detail: str = ""


Row = list[str | Figure]
"""A column of figures is aligned to the right."""


class Table(NamedTuple):
    title: str
    note: str
    head: list[str]
    rows: list[Row]


def figure(estimate: Estimate | None) -> Figure:
    if estimate is None:
        return Figure(ABSENT)
    detail = span(estimate)
    if isinstance(estimate, Rate):
        detail += f", {estimate.passed:,}/{estimate.total:,}"
    return Figure(percent(estimate.rate), detail)


def score_figure(score: Estimate | None) -> Figure:
    if score is None:
        return Figure(ABSENT)
    return Figure(fraction(score.rate), fraction_span(score))


def count_figure(count: float | None) -> Figure:
    return Figure(number(count))
