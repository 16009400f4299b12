"""Lay out a chart of rates over time for each model, suite and cell."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from coldpass.measures.history import Point
from coldpass.measures.measure import FIRST, LABELS, Measure
from coldpass.measures.schema import Rate
from coldpass.records.runs import Cell

MEASURES = (FIRST.key, Measure(2, "error").key)
LEFT = 44
TOP = 12
HEIGHT = 150
"""That of the plot's area, in pixels."""
_LEAST_WIDTH = 280
_LEAST_SLOT = 26
_LABEL_WIDTH = 90
_APART = 8
"""The distance between a run's two marks."""


class Dot(NamedTuple):
    series: int
    label: str
    rate: Rate
    x: float
    joined_to: tuple[float, float] | None
    """The mark of the last run that asked the same questions."""


class Column(NamedTuple):
    """A run's place in a chart."""

    point: Point
    x: float
    marks: list[Dot]
    is_labelled: bool


class Chart(NamedTuple):
    model: str
    suite: str
    cell: str
    width: int
    slot_width: float
    slots: list[Column]


def height_of(rate: float) -> float:
    return round(TOP + (1 - rate) * HEIGHT, 1)


def charts(points: Sequence[Point]) -> list[Chart]:
    """Those of the newest run come first."""
    series = defaultdict(list)
    for point in reversed(points):
        for cell in point.run.cells:
            if cell.without is None:
                series[point.run.model, point.run.suite, cell.name].append((point, cell))
    return [_chart(*key, runs[::-1]) for key, runs in series.items()]


def _chart(model: str, suite: str, name: str, runs: list[tuple[Point, Cell]]) -> Chart:
    slot_width = max(_LEAST_WIDTH / len(runs), _LEAST_SLOT)
    label_every = int(_LABEL_WIDTH // slot_width) + 1
    questions = [point.asked(cell) for point, cell in runs]
    slots: list[Column] = []
    for number, (point, cell) in enumerate(runs):
        alike = [slots[earlier] for earlier in range(number) if questions[earlier] == questions[number]]
        before = alike[-1].marks if alike else []
        x = round(LEFT + (number + 0.5) * slot_width, 1)
        is_labelled = (len(runs) - 1 - number) % label_every == 0
        slots.append(Column(point, x, _marks(point, cell, x, before), is_labelled))
    width = round(LEFT + len(runs) * slot_width + _LEAST_SLOT)
    return Chart(model, suite, name, width, round(slot_width, 1), slots)


def _marks(point: Point, cell: Cell, x: float, before: list[Dot]) -> list[Dot]:
    ends = {mark.series: (mark.x, height_of(mark.rate.rate)) for mark in before}
    marks = []
    for series, measure in enumerate(MEASURES):
        if rate := point.summary.cells[cell.name].of(measure):
            own_x = round(x + (series - 0.5) * _APART, 1)
            marks.append(Dot(series, LABELS[measure], rate, own_x, ends.get(series)))
    return marks
