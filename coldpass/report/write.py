"""Write a run's report. The same records give the same bytes, anywhere and at any time."""

from collections.abc import Callable, Iterator
from pathlib import Path

import msgspec

from coldpass.records import Run, Sample
from coldpass.report.examples import collect_examples
from coldpass.report.findings import findings, warnings
from coldpass.report.markup import template
from coldpass.report.page_data import cards_json, task_blocks
from coldpass.report.plot import plot
from coldpass.report.scores import score_run
from coldpass.report.spreadsheet import write_csv
from coldpass.report.summarise import summarise
from coldpass.report.tables import chapters, facts, rates_table


def write_report(run: Run, samples: Callable[[], Iterator[Sample]], folder: Path) -> None:
    """Each call of `samples` streams the run, sorted by task, cell and index. An incomplete run writes nothing."""
    scores = score_run(run, samples())
    summary = summarise(run, scores)
    context = {
        "run": run,
        "summary": summary,
        "scores": scores,
        "facts": facts(run, summary),
        "findings": findings(summary),
        "warnings": list(warnings(summary)),
        "plot": plot(summary),
        "rates": rates_table(summary),
        "chapters": chapters(summary),
        "examples": collect_examples(summary, samples()),
        "cards": cards_json(run),
        "task_blocks": task_blocks(run, samples()),
    }
    folder.mkdir(parents=True, exist_ok=True)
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
