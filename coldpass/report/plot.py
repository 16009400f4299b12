"""Where the marks of the interval plot go. templates/plot.svg draws them."""

import textwrap
from typing import NamedTuple

from coldpass.measures.measure import LABELS
from coldpass.measures.schema import Rate, Summary
from coldpass.report.warnings import conditions

_TOP = 40
_NAME = 20
_BAR = 17
_GAP = 10


class Bar(NamedTuple):
    series: int
    label: str
    y: int
    rate: Rate


class PlotRow(NamedTuple):
    name: str
    y: int
    bars: list[Bar]


class Plot(NamedTuple):
    legend: dict[int, str]
    rows: list[PlotRow]
    bottom: int
    caption: list[str]


def plot(summary: Summary) -> Plot:
    first, *repairs, fixed = summary.measures
    drawn = {}
    for series, measure in enumerate([first, repairs[-1], fixed]):  # Of several rounds of repair, the last is drawn.
        if measure in summary.measured:
            drawn[series] = measure

    rows = []
    y = _TOP
    for name, cell in summary.cells.items():
        bars: list[Bar] = []
        for series, measure in drawn.items():
            if rate := cell.of(measure):
                bars.append(Bar(series, LABELS[measure], y + _NAME + _BAR * len(bars), rate))
        title = name
        if cell.tasks < summary.tasks:
            title += f" ({cell.tasks} of {summary.tasks} tasks)"
        rows.append(PlotRow(title, y + 8, bars))
        y += _NAME + _BAR * len(bars) + _GAP
    legend = {series: LABELS[measure] for series, measure in drawn.items()}
    return Plot(legend, rows, y - _GAP, textwrap.wrap(conditions(summary), 64))
