"""Where the marks of the interval plot go. templates/plot.svg draws them."""

import textwrap
from typing import NamedTuple

from coldpass.measures.measure import LABELS
from coldpass.measures.schema import Rate, Summary
from coldpass.report.findings import conditions

_TOP = 40
_NAME = 20
_BAR = 17
_GAP = 10


class Bar(NamedTuple):
    series: int
    label: str
    y: int
    rate: Rate


class Row(NamedTuple):
    name: str
    y: int
    bars: list[Bar]


class Plot(NamedTuple):
    legend: dict[int, str]
    rows: list[Row]
    bottom: int
    caption: list[str]


def plot(summary: Summary) -> Plot:
    first, *repairs, fixed = summary.measures
    drawn = [first, repairs[-1], fixed]  # Of several rounds of repair, the last.
    legend = {series: LABELS[measure] for series, measure in enumerate(drawn) if measure in summary.measured}
    rows, y = [], _TOP
    for name, cell in summary.cells.items():
        rates = [(series, rate) for series in legend if (rate := cell.of(drawn[series]))]
        bars = [Bar(series, legend[series], y + _NAME + _BAR * i, rate) for i, (series, rate) in enumerate(rates)]
        fewer = f" ({cell.tasks} of {summary.tasks} tasks)" if cell.tasks < summary.tasks else ""
        rows.append(Row(name + fewer, y + 8, bars))
        y += _NAME + _BAR * len(bars) + _GAP
    return Plot(legend, rows, y - _GAP, textwrap.wrap(conditions(summary), 64))
