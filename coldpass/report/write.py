"""Write a run's report. The same records give the same bytes, anywhere and at any time."""

import shutil
from collections.abc import Callable, Iterator
from pathlib import Path

import msgspec

from coldpass.measures.samples import score_run
from coldpass.measures.summary import summarise
from coldpass.records.runs import Run, Sample
from coldpass.report.examples import collect_examples
from coldpass.report.findings import alerts, findings, warnings
from coldpass.report.markup import template
from coldpass.report.page_data import cards_json, task_blocks
from coldpass.report.plot import plot
from coldpass.report.spreadsheet import write_csv
from coldpass.report.tables import chapters as tables
from coldpass.report.tables import checks as check_tables
from coldpass.report.tables import scores as weighted_tables
from coldpass.report.toolchain_errors import collect_toolchain_bugs

ATTEMPTS = "attempts"
MOST_IN_ONE_FILE = 10_000
"""With more attempts, report.html loads each task's texts from a file of its own in ATTEMPTS."""


def write_report(run: Run, samples: Callable[[], Iterator[Sample]], folder: Path) -> None:
    """Each call of `samples` streams the run, sorted by task, cell and index. An incomplete run writes nothing."""
    scores = score_run(run, samples())
    summary = summarise(run, scores)
    chapters = {
        "Checks": check_tables.checks(run, scores),
        "Differences": tables.differences(summary),
        "Card": tables.cards(summary),
        "Score": weighted_tables.scores(summary),
        "Safety": weighted_tables.safety(summary),
        "Tokens": tables.tokens(summary),
        "Breakdowns": tables.breakdowns(summary),
        "Tasks": tables.tasks(summary),
    }
    blocks = task_blocks(run, samples())
    shutil.rmtree(folder / ATTEMPTS, ignore_errors=True)
    (folder / ATTEMPTS).mkdir(parents=True)
    if apart := sum(cell.attempts for cell in summary.cells.values()) > MOST_IN_ONE_FILE:
        for row, block in blocks:
            (folder / ATTEMPTS / f"{row}.js").write_bytes(f"document.currentScript.block = {block};\n".encode())
    broke = any(cell.outcomes["toolchain_error"] for cell in summary.cells.values())
    context = {
        "run": run,
        "summary": summary,
        "scores": scores,
        "facts": tables.facts(run, summary),
        "alerts": list(alerts(summary)),
        "findings": findings(summary),
        "warnings": list(warnings(summary)),
        "plot": plot(summary),
        "rates": tables.rates_table(summary),
        "chapters": {title: kept for title, found in chapters.items() if (kept := [one for one in found if one.rows])},
        "examples": collect_examples(summary, samples()),
        "toolchain_bugs": collect_toolchain_bugs(run, samples()) if broke else [],
        "cards": cards_json(run),
        "task_blocks": blocks,
        "apart": apart,
    }
    for name in ("plot.svg", "report.md", "report.html"):
        with (folder / name).open("w", encoding="utf-8", newline="") as file:
            file.writelines(template(name).generate(context))
    with (folder / "attempts.csv").open("w", encoding="utf-8", newline="") as file:
        write_csv(run, scores, samples(), file)
    metrics = {
        name: {measure: rate.rate for measure in summary.measures if (rate := cell.of(measure))}
        for name, cell in summary.cells.items()
    }
    for name, data in (("metrics.json", metrics), ("summary.json", summary)):
        (folder / name).write_bytes(msgspec.json.format(msgspec.json.encode(data)) + b"\n")
