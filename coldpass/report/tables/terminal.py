"""A run's summary on a terminal or in a pipe."""

import shutil
import textwrap
from pathlib import Path

from rich.cells import cell_len

from coldpass.measures.measure import LABELS
from coldpass.measures.schema import Rate, Summary, read_summary
from coldpass.report.findings import alerts, conditions, findings, verdict, warnings
from coldpass.report.tables.table import score_figure
from coldpass.report.text import ABSENT, counted, dollars, number, one_line, percent, points, points_span, span, times


def print_table(folder: Path) -> None:
    """Print the cells' rates and tokens, an ablation's ranking, and the warnings."""
    summary = read_summary(folder)
    for alert in alerts(summary):
        _say(f"Warning: {alert}")
    if summary.deterministic:
        _say(f"Deterministic tasks of {summary.suite}: {'; '.join(summary.frameworks.values())}")
        checked = summary.deterministic.items()
        _columns(["task", "result"], [[task, "pass" if one.passed else "FAIL"] for task, one in checked])
        print(end="\n" * bool(summary.cells))
    if summary.cells:
        _cells(summary)
    _ranking(summary)
    for position, warning in enumerate(warnings(summary)):
        if position == 0:
            print()
        _say(f"Warning: {warning}")


def _cells(summary: Summary) -> None:
    _say(f"{summary.model} on {summary.suite}: {counted(summary.tasks, 'task')}, n={summary.n}, 95% intervals")
    if summary.agent is not None:
        _say(conditions(summary))
    _columns(
        ["cell", *(LABELS[measure] for measure in summary.measures)],
        [[name, *(_rate(cell.of(measure)) for measure in summary.measures)] for name, cell in summary.cells.items()],
    )
    for suite in summary.suites if len(summary.suites) > 1 else ():
        rates = {name: cell.suites[suite] for name, cell in summary.cells.items() if suite in cell.suites}
        _columns(
            [f"in {suite}", *(LABELS[measure] for measure in summary.measures)],
            [[name, *(_rate(own.of(measure)) for measure in summary.measures)] for name, own in rates.items()],
        )
    _columns(
        ["cell", "score", "compiles"],
        [[name, "{} ({})".format(*score_figure(c.score)), _rate(c.compiles)] for name, c in summary.cells.items()],
    )
    if len(summary.ratios) == 1:
        only = summary.ratios[0]
        ratio, reach = times(only)
        print()
        _say(f"Score of {only.cell} over {only.other}, on {counted(only.tasks, 'task')}:")
        _say(f"{ratio} ({reach})")
    _columns(
        ["cell", "tokens in", "tokens out", "to green", "cost"],
        [
            [name, *map(number, (cell.tokens.input, cell.tokens.output, cell.tokens_to_green)), dollars(cell.cost_usd)]
            for name, cell in summary.cells.items()
        ],
    )


def _ranking(summary: Summary) -> None:
    for arm, sections in summary.sections.items():
        print()
        _say(f"Points of pass@1 that each section of the {arm} card adds. The intervals hold together at 95%.")
        rows = [
            [s.heading, number(s.tokens), points(s.effect.difference), points_span(s.effect), verdict(s.effect)]
            for s in sections
        ]
        _columns(["section", "tokens", "effect", "interval", "cards"], rows)
    for finding in findings(summary).get("Sections", []):
        print()
        _say(" ".join(finding))


def _rate(rate: Rate | None) -> str:
    return f"{percent(rate.rate)} {f'({span(rate)})':>12}" if rate else ABSENT


def _columns(head: list[str], rows: list[list[str]]) -> None:
    """Nothing is cut to fit: a name that is too long for its column gets a line of its own."""
    lines = [[one_line(field) for field in row] for row in (head, *rows)]
    first, *widths = (max(map(cell_len, column)) for column in zip(*lines, strict=True))
    first = min(first, max(shutil.get_terminal_size().columns - sum(widths) - 2 * len(widths), len(head[0])))
    print()
    for name, *fields in lines:
        lead = name + " " * (first - cell_len(name)) if cell_len(name) <= first else f"{name}\n{' ' * first}"
        print(lead, *(field.rjust(width) for field, width in zip(fields, widths, strict=True)), sep="  ")


def _say(text: str) -> None:
    width = min(shutil.get_terminal_size().columns, 120)
    print(textwrap.fill(one_line(text), width, subsequent_indent="  ", break_on_hyphens=False))
