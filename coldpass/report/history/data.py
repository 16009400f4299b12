"""What `history.json` and `history.csv` hold."""

import csv
from collections.abc import Sequence
from typing import TextIO

import msgspec

from coldpass.measures.compare.record import Comparison
from coldpass.measures.history import Point, step_to
from coldpass.measures.schema import MeasureKey, Rate
from coldpass.report.compare import changes
from coldpass.report.movements import headline
from coldpass.report.spreadsheet import as_field
from coldpass.report.warnings import alerts, warnings

COLUMNS = ["run", "date", "model", "suite", "cell", "measure", "rate", "low", "high", "passed", "total", "note"]


class StepEntry(msgspec.Struct, frozen=True):
    """Apart from `before`, this is what `coldpass compare BEFORE RUN --json` prints."""

    before: str
    differences: list[str]
    headline: str
    regression: bool
    moved: Comparison


class RunEntry(msgspec.Struct, frozen=True):
    name: str
    date: str
    note: str
    model: str
    suite: str
    tasks: int
    warnings: list[str]
    cells: dict[str, dict[MeasureKey, Rate]]
    step: StepEntry | None


def run_entries(points: Sequence[Point]) -> list[RunEntry]:
    entries = []
    for number, point in enumerate(points):
        summary = point.summary
        entry = RunEntry(
            name=point.name,
            date=point.date,
            note=point.note,
            model=summary.model,
            suite=summary.suite,
            tasks=summary.tasks,
            warnings=[*alerts(summary), *warnings(summary)],
            cells=_rates(point),
            step=_step_entry(point, points[:number]),
        )
        entries.append(entry)
    return entries


def _rates(point: Point) -> dict[str, dict[MeasureKey, Rate]]:
    rates: dict[str, dict[MeasureKey, Rate]] = {}
    for name, cell in point.summary.cells.items():
        rates[name] = {}
        for measure in point.summary.measures:
            if rate := cell.of(measure):
                rates[name][measure] = rate
    return rates


def _step_entry(point: Point, earlier: Sequence[Point]) -> StepEntry | None:
    step = step_to(point, earlier)
    if step is None:
        return None
    return StepEntry(
        before=step.old.name,
        differences=changes(step.old.run, step.new.run),
        headline=headline(step.comparison),
        regression=step.comparison.regression,
        moved=step.comparison,
    )


def write_csv(entries: Sequence[RunEntry], file: TextIO) -> None:
    writer = csv.writer(file, lineterminator="\n")
    writer.writerow(COLUMNS)
    for run in entries:
        for cell, rates in run.cells.items():
            for measure, rate in rates.items():
                place = [run.name, run.date, run.model, run.suite, cell, measure]
                figures = [rate.rate, rate.low, rate.high, rate.passed, rate.total]
                writer.writerow(map(as_field, [*place, *figures, run.note]))
