"""Write a run's report. The same records give the same bytes, anywhere and at any time."""

import shutil
from collections.abc import Callable, Iterator
from pathlib import Path

import msgspec

from coldpass.measures.samples import ScoredSamples, score_run
from coldpass.measures.schema import Summary
from coldpass.measures.summary import summarise
from coldpass.records.runs import Run, Sample
from coldpass.report.examples import collect_examples
from coldpass.report.findings import findings
from coldpass.report.markup import template
from coldpass.report.page.answers import answers, error_numbers
from coldpass.report.page.data import cards_json, task_blocks
from coldpass.report.plot import plot
from coldpass.report.spreadsheet import write_csv
from coldpass.report.tables import chapters, checks, differences
from coldpass.report.tables import scores as score_tables
from coldpass.report.tables.table import Table
from coldpass.report.toolchain_errors import collect_toolchain_bugs
from coldpass.report.warnings import alerts, warnings

ATTEMPTS = "attempts"
MOST_IN_ONE_FILE = 10_000
"""With more attempts, report.html loads each task's texts from a file of its own in ATTEMPTS."""
SAMPLES_ON_A_PAGE = 1500
"""The grid shows about this many at a time, since a browser takes seconds to lay out a large run whole."""


def write_report(run: Run, samples: Callable[[], Iterator[Sample]], folder: Path) -> None:
    """Each call of `samples` streams the run, sorted by task, cell and index. An incomplete run writes nothing."""
    scores = score_run(run, samples())
    summary = summarise(run, scores)

    blocks = task_blocks(run, samples())
    shutil.rmtree(folder / ATTEMPTS, ignore_errors=True)
    (folder / ATTEMPTS).mkdir(parents=True)
    apart = sum(cell.attempts for cell in summary.cells.values()) > MOST_IN_ONE_FILE
    if apart:
        for row, block in blocks:
            (folder / ATTEMPTS / f"{row}.js").write_bytes(f"document.currentScript.block = {block};\n".encode())

    toolchain_bugs = []
    if any(cell.outcomes["toolchain_error"] for cell in summary.cells.values()):
        toolchain_bugs = collect_toolchain_bugs(run, samples())
    context = {
        "run": run,
        "summary": summary,
        "scores": scores,
        "facts": chapters.facts(run, summary),
        "alerts": list(alerts(summary)),
        "answers": answers(summary),
        "findings": findings(summary),
        "warnings": list(warnings(summary)),
        "plot": plot(summary),
        "rates": chapters.rates_table(summary),
        "chapters": _chapters(run, scores, summary),
        "examples": collect_examples(summary, samples()),
        "error_numbers": error_numbers(summary),
        "failed_checks": list(checks.failed_checks(run)),
        "rows_on_page": max(SAMPLES_ON_A_PAGE // max(len(run.cells) * run.n, 1), 1),
        "toolchain_bugs": toolchain_bugs,
        "cards": cards_json(run),
        "task_blocks": blocks,
        "apart": apart,
    }
    for name in ("plot.svg", "report.md", "report.html"):
        with (folder / name).open("w", encoding="utf-8", newline="") as file:
            file.writelines(template(name).generate(context))
    with (folder / "attempts.csv").open("w", encoding="utf-8", newline="") as file:
        write_csv(run, scores, samples(), file)
    _write_json(folder / "metrics.json", _metrics(summary))
    _write_json(folder / "summary.json", summary)


def _chapters(run: Run, scores: ScoredSamples, summary: Summary) -> dict[str, list[Table]]:
    """Give each chapter's tables, without the tables that have no row and the chapters that have no table."""
    every_chapter = {
        "Checks": checks.checks(run, scores),
        "Differences": differences.differences(summary),
        "Card": differences.cards(summary),
        "Score": score_tables.scores(summary),
        "Safety": score_tables.safety(summary),
        "Tokens": chapters.tokens(summary),
        "Breakdowns": chapters.breakdowns(summary),
        "Tasks": chapters.tasks(summary),
    }
    kept = {}
    for title, tables in every_chapter.items():
        filled = [table for table in tables if table.rows]
        if filled:
            kept[title] = filled
    return kept


def _metrics(summary: Summary) -> dict[str, dict[str, float]]:
    metrics: dict[str, dict[str, float]] = {}
    for name, cell in summary.cells.items():
        metrics[name] = {}
        for measure in summary.measures:
            if rate := cell.of(measure):
                metrics[name][measure] = rate.rate
    return metrics


def _write_json(path: Path, data: object) -> None:
    path.write_bytes(msgspec.json.format(msgspec.json.encode(data)) + b"\n")
