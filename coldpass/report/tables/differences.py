"""The tables that set cells, cards, sections and runs against each other."""

from collections.abc import Iterator

from coldpass.measures.compare.record import Comparison
from coldpass.measures.measure import LABELS
from coldpass.measures.schema import Difference, Section, Summary
from coldpass.report.findings import between, variants
from coldpass.report.tables.table import Figure, Row, Table, count_figure, figure
from coldpass.report.text import ABSENT, counted, percent, points, points_span
from coldpass.report.wording import word

_VERDICT_HEAD = ["Difference", "On these tasks", "On tasks like these"]


def differences(summary: Summary) -> Iterator[Table]:
    note = (
        "In points, on the tasks that both cells ran. On these tasks, only the model's sampling is noise; on tasks "
        f"like these, so is the choice of tasks. {_correction(summary.differences)} "
        "To settle gives the samples a task, and the tasks, that would show the difference seen, or one of 5 points."
    )
    for measure in summary.measured:
        rows = [_difference_row(difference) for difference in summary.differences if difference.measure == measure]
        yield Table(
            LABELS[measure],
            note if measure == "pass_at_1" else "",
            ["Cell", "Against", "Its rate", "The other's", *_VERDICT_HEAD, "To settle", "Tasks"],
            rows,
        )


def cards(summary: Summary) -> Iterator[Table]:
    for arm, names in variants(summary).items():
        if len(names) > 1:
            yield _card_table(summary, arm, list(names.values()))
    for arm, sections in summary.sections.items():
        yield Table(
            f"What each section of the {arm} card adds",
            "Points of pass@1 with the full card over the card without the section. "
            f"{_correction([section.effect for section in sections])} Where they overlap, the order is a guess.",
            ["Section", "Tokens", *_VERDICT_HEAD, "To settle", "pass@1 without"],
            [_section_row(section) for section in sections],
        )


def movement_table(comparison: Comparison) -> Table:
    rows: list[Row] = []
    shown = []
    for cell in comparison.cells:
        for difference in cell.differences:
            if difference.counted and difference.on_these_tasks == "not_shown":
                continue
            shown.append(difference)
            label = _marked(LABELS[difference.measure], difference)
            rows.append([cell.name, label, *_then_and_now(difference), *_verdicts(difference)])
    return Table("Rates", f"In points. {_correction(shown)}", ["Cell", "Measure", "Then", "Now", *_VERDICT_HEAD], rows)


def repairs_table(comparison: Comparison) -> Table:
    rows: list[Row] = []
    for cell in comparison.cells:
        for name, difference in cell.error_classes.items():
            failures = count_figure(difference.cell_rate.total)
            rows.append([cell.name, name, failures, *_then_and_now(difference), *_verdicts(difference)])
    return Table(
        "Repairs by error",
        "The share healed, of the first replies that failed in both runs and got other feedback.",
        ["Cell", "Error then", "Failures", "Then", "Now", *_VERDICT_HEAD],
        rows,
    )


def _correction(shown: list[Difference]) -> str:
    comparisons = max((difference.comparisons for difference in shown), default=1)
    if comparisons == 1:
        return "The intervals are at 95%."
    allowing = f"allow for {counted(comparisons, 'comparison')}, and hold together at 95%."
    if any(difference.primary for difference in shown):
        return f"The primary comparison has 95% intervals of its own. The others {allowing}"
    return f"The intervals {allowing}"


def _difference_row(difference: Difference) -> Row:
    return [
        difference.cell,
        _marked(difference.other, difference),
        figure(difference.cell_rate),
        figure(difference.other_rate),
        *_verdicts(difference),
        _to_settle(difference),
        count_figure(difference.tasks),
    ]


def _section_row(section: Section) -> Row:
    effect = section.effect
    tokens = count_figure(section.tokens)
    return [section.heading, tokens, *_verdicts(effect), _to_settle(effect), figure(effect.other_rate)]


def _card_table(summary: Summary, arm: str, names: list[str]) -> Table:
    ordered = sorted(names, key=lambda name: summary.cells[name].card_bytes)
    smallest = ordered[0]
    rows: list[Row] = []
    for name in ordered:
        cell = summary.cells[name]
        rates = [figure(cell.of(measure)) for measure in summary.measured]
        sizes = [count_figure(size) for size in (cell.card_bytes, cell.prompt_tokens, cell.tokens_to_green)]
        rows.append([cell.variant or name, *rates, _gain(between(summary, name, smallest)), *sizes])
    labels = [LABELS[measure] for measure in summary.measured]
    gain = f"pass@1 over {summary.cells[smallest].variant}"
    return Table(
        f"What the {arm} card carries",
        "The gain's interval is for tasks like these. "
        "Prompt tokens are the mean input of a first attempt: the card and the task.",
        ["Card", *labels, gain, "Bytes", "Prompt tokens", "Tokens to green"],
        rows,
    )


def _marked(text: str, difference: Difference) -> str:
    return f"{text} (primary)" if difference.primary else text


def _then_and_now(difference: Difference) -> list[Figure]:
    return [Figure(percent(difference.other_rate.rate)), Figure(percent(difference.cell_rate.rate))]


def _verdicts(difference: Difference) -> list[Figure]:
    these = "counted"
    if difference.these_low is not None and difference.these_high is not None:
        these = points_span(difference.these_low, difference.these_high)
    return [
        Figure(points(difference.difference)),
        Figure(word(difference.on_these_tasks), these),
        Figure(word(difference.verdict), points_span(difference.low, difference.high)),
    ]


def _gain(difference: Difference | None) -> Figure:
    if difference is None:
        return Figure(ABSENT)
    return Figure(points(difference.difference), points_span(difference.low, difference.high))


def _to_settle(difference: Difference) -> Figure:
    way = difference.way_forward
    options = []
    if way and way.more_samples:
        options.append(f"n={way.more_samples.n:,}")
    if way and way.more_tasks:
        options.append(counted(way.more_tasks.tasks, "task"))
    return Figure("; ".join(options) or ABSENT)
