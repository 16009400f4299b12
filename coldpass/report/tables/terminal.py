"""A run's summary on a terminal or in a pipe."""

import shutil
import textwrap
from collections.abc import Mapping
from pathlib import Path

from rich.cells import cell_len

from coldpass.measures.measure import LABELS
from coldpass.measures.schema import Rate, Rates, Summary, read_summary
from coldpass.report.findings import findings
from coldpass.report.tables.table import score_figure
from coldpass.report.text import ABSENT, counted, dollars, number, one_line, percent, points, points_span, span, times
from coldpass.report.warnings import alerts, conditions, warnings
from coldpass.report.wording import word

_GAP = "  "


def print_table(folder: Path) -> None:
    """Print the cells' rates and tokens, an ablation's ranking, the headline and the warnings."""
    summary = read_summary(folder)
    for alert in alerts(summary):
        _say(f"Warning: {alert}")
    if summary.deterministic:
        _print_deterministic(summary)
    if summary.deterministic and summary.cells:
        print()
    if summary.cells:
        _print_rates(summary)
        _print_scores(summary)
        _print_tokens(summary)
    _print_ranking(summary)

    topics = findings(summary)
    for finding in (*topics.get("Headline", []), *topics.get("Sections", [])):
        print()
        _say(f"{finding.claim} {finding.evidence}")
    cautions = list(warnings(summary))
    if cautions:
        print()
    for warning in cautions:
        _say(f"Warning: {warning}")


def _print_deterministic(summary: Summary) -> None:
    _say(f"Deterministic tasks of {summary.suite}: {'; '.join(summary.frameworks.values())}")
    rows = []
    for task, checked in summary.deterministic.items():
        rows.append([task, "pass" if checked.passed else "FAIL"])
    _print_columns(["task", "result"], rows)


def _print_rates(summary: Summary) -> None:
    _say(f"{summary.model} on {summary.suite}: {counted(summary.tasks, 'task')}, n={summary.n}, 95% intervals")
    if summary.agent is not None:
        _say(conditions(summary))
    _print_rate_columns("cell", summary, summary.cells)
    if len(summary.suites) > 1:
        for suite in summary.suites:
            cells = {name: cell.suites[suite] for name, cell in summary.cells.items() if suite in cell.suites}
            _print_rate_columns(f"in {suite}", summary, cells)


def _print_rate_columns(title: str, summary: Summary, cells: Mapping[str, Rates]) -> None:
    rows = []
    for name, cell in cells.items():
        rates = [_rate(cell.of(measure)) for measure in summary.measures]
        rows.append([name, *rates])
    labels = [LABELS[measure] for measure in summary.measures]
    _print_columns([title, *labels], rows)


def _print_scores(summary: Summary) -> None:
    rows = []
    for name, cell in summary.cells.items():
        score = score_figure(cell.score)
        rows.append([name, f"{score.value} ({score.detail})", _rate(cell.compiles)])
    _print_columns(["cell", "score", "compiles"], rows)
    if len(summary.ratios) == 1:
        ratio = summary.ratios[0]
        value, interval = times(ratio)
        print()
        _say(f"Score of {ratio.cell} over {ratio.other}, on {counted(ratio.tasks, 'task')}:")
        _say(f"{value} ({interval})")


def _print_tokens(summary: Summary) -> None:
    rows = []
    for name, cell in summary.cells.items():
        counts = [number(cell.tokens.input), number(cell.tokens.output), number(cell.tokens_to_green)]
        rows.append([name, *counts, dollars(cell.cost_usd)])
    _print_columns(["cell", "tokens in", "tokens out", "to green", "cost"], rows)


def _print_ranking(summary: Summary) -> None:
    for arm, sections in summary.sections.items():
        print()
        _say(f"Points of pass@1 that each section of the {arm} card adds. The verdicts hold together at 95%.")
        rows = []
        for section in sections:
            effect = section.effect
            verdicts = [word(effect.on_these_tasks), word(effect.verdict)]
            interval = points_span(effect.low, effect.high)
            rows.append([section.heading, number(section.tokens), points(effect.difference), *verdicts, interval])
        _print_columns(["section", "tokens", "effect", "these tasks", "tasks like these", "interval"], rows)


def _rate(rate: Rate | None) -> str:
    if rate is None:
        return ABSENT
    interval = f"({span(rate)})"
    return f"{percent(rate.rate)} {interval:>12}"


def _print_columns(head: list[str], rows: list[list[str]]) -> None:
    """Cut nothing to fit: a name that is too long for its column gets a line of its own."""
    lines = [list(map(one_line, row)) for row in (head, *rows)]
    name_width, *widths = [max(map(cell_len, column)) for column in zip(*lines, strict=True)]
    room = shutil.get_terminal_size().columns - sum(widths) - len(_GAP) * len(widths)
    name_width = min(name_width, max(room, len(head[0])))
    print()
    for name, *fields in lines:
        if cell_len(name) <= name_width:
            lead = name + " " * (name_width - cell_len(name))
        else:
            lead = name + "\n" + " " * name_width
        aligned = [field.rjust(width) for field, width in zip(fields, widths, strict=True)]
        print(lead, *aligned, sep=_GAP)


def _say(text: str) -> None:
    width = min(shutil.get_terminal_size().columns, 120)
    print(textwrap.fill(one_line(text), width, subsequent_indent="  ", break_on_hyphens=False))
