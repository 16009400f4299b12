"""Write the history's page, its badge and its data."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import msgspec

from coldpass.measures.history import ErrorCounts, Point, errors_by_arm, never_passed
from coldpass.measures.measure import FIRST, LABELS
from coldpass.records.base import FORMAT
from coldpass.report.history import charts
from coldpass.report.history.data import run_entries, write_csv
from coldpass.report.markup import template
from coldpass.report.text import percent, span

DATA = "history.json"
REPORTS = "reports"
_MOST_CLASSES = 10
_MOST_RUNS_OF_ERRORS = 8


class ErrorTable(NamedTuple):
    classes: list[str]
    runs: list[ErrorCounts]


def write_history(points: Sequence[Point], left_out: dict[str, str], folder: Path) -> None:
    """The points come oldest first. Each one's report is in `REPORTS`, under its name."""
    entries = run_entries(points)
    errors = errors_by_arm(points)
    unsolved = never_passed(points)
    context = {
        "runs": entries,
        "left_out": left_out,
        "charts": charts.charts(points),
        "layout": charts,
        "errors": {arm: _error_table(runs) for arm, runs in errors.items()},
        "never_passed": unsolved,
        "labels": LABELS,
        "first": FIRST.key,
        "reports": REPORTS,
        "badge": _badge(points),
    }
    for name, source in (("index.html", "history.html"), ("badge.svg", "badge.svg")):
        (folder / name).write_text(template(source).render(context), encoding="utf-8")
    with (folder / "history.csv").open("w", encoding="utf-8", newline="") as file:
        write_csv(entries, file)

    counts = {}
    for arm, runs in errors.items():
        counts[arm] = [run._asdict() for run in runs]
    data = {"format": FORMAT, "runs": entries, "errors": counts, "never_passed": unsolved, "left_out": left_out}
    (folder / DATA).write_bytes(msgspec.json.format(msgspec.json.encode(data)) + b"\n")
    (folder / ".nojekyll").touch()  # GitHub Pages would otherwise read the reports as templates.


def _error_table(runs: list[ErrorCounts]) -> ErrorTable:
    shown = runs[-_MOST_RUNS_OF_ERRORS:]
    totals: Counter[str] = Counter()
    for run in shown:
        totals.update(run.classes)
    return ErrorTable([name for name, _ in totals.most_common(_MOST_CLASSES)], shown)


def _badge(points: Sequence[Point]) -> tuple[str, str]:
    """Give the first cell of the newest run, and never the best one. Tasks chosen for having failed make no badge."""
    for point in reversed(points):
        if point.run.failed_in is not None:
            continue
        for name, cell in point.summary.cells.items():
            if rate := cell.pass_at_1:
                suite = point.run.suite
                if cell.tasks < point.run.suite_size:
                    suite = f"part of {suite}"
                return f"{name} pass@1, {point.run.model} on {suite}", f"{percent(rate.rate)} ({span(rate)})"
    return "pass@1", "no run yet"
