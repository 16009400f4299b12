"""The report's chapters as plain text in rows, which the Markdown and the HTML both lay out."""

import json
from collections.abc import Iterator
from typing import get_args

from coldpass.measures.measure import LABELS
from coldpass.measures.schema import Difference, Rates, Summary
from coldpass.measures.summary import tier_order
from coldpass.records.runs import Run
from coldpass.records.verdicts import Outcome
from coldpass.report.findings import between, conditions, variants, verdict
from coldpass.report.tables.table import Figure, Table, figure, score_figure
from coldpass.report.text import (
    ABSENT,
    counted,
    dollars,
    number,
    points,
    points_span,
)


def facts(run: Run, summary: Summary) -> dict[str, list[str]]:
    """What was measured, and with what."""
    days = dict.fromkeys(date[:10] for date in (summary.first_reply, summary.last_reply))
    settings = [
        f"{key}={json.dumps(value, sort_keys=True, ensure_ascii=False)}" for key, value in summary.settings.items()
    ]
    answered = [f"answered by {model}" for model in summary.answered_by if model != run.model]
    unset = "settings unknown" if run.supplied else "the provider's default settings"
    model = [f"{run.model} ({run.provider})", *answered, ", ".join(settings) or unset]
    rounds = f", repair_rounds={run.repair_rounds}" if run.most_attempts > 2 else ""
    return {
        "Model": model if run.cells else ["none"],
        "Run": [
            " to ".join(days) or "no replies",
            f"n={run.n}, repair={run.repair}{rounds}, trial={run.trial}",
            f"sandbox={run.sandbox}, coldpass {run.coldpass}",
        ],
        "Suite": [
            run.suite + (" (held out)" if run.heldout else ""),
            f"{len(run.covered):,} of {counted(run.suite_size, 'task')}",
            f"seal {run.seal[:12]}",
        ],
        "Cards": [f"{cell.name} {cell.card_hash[:12]}" for cell in run.cells] or ["none"],
        "Toolchains": [f"{name}: {arm.version} ({arm.fingerprint[:12]})" for name, arm in sorted(run.arms.items())],
    }


def rates_table(summary: Summary) -> Table:
    meaning = {
        "error": "pass@2e: it does, or the second does after the model saw the error.",
        "blind": "pass@2-blind: it does, or a second does that was written without the error.",
        "off": "There was no repair round.",
    }
    repair = meaning[summary.repair]
    if summary.repair != "off" and summary.repair_rounds > 1:
        repair += " Each further number allows one more such round."
    return Table(
        "Rates",
        f"pass@1: the first attempt passes. {repair} pass@1+fix: the first passes as it is or after "
        f"the toolchain's fixer ({ABSENT} without one). Each rate has its 95% interval and its count of samples. "
        f"The score is {summary.weights.compiles:g} if the first attempt compiles, plus {summary.weights.vectors:g} "
        f"times the share of its vectors or checks that pass. {conditions(summary)}".rstrip(),
        ["Cell", *(LABELS[measure] for measure in summary.measures), "Score", "Tasks"],
        [
            [name, *map(figure, map(cell.of, summary.measures)), score_figure(cell.score), Figure(number(cell.tasks))]
            for name, cell in summary.cells.items()
        ],
    )


def _gap(found: Difference | None) -> Figure:
    return Figure(points(found.difference), points_span(found)) if found else Figure(ABSENT)


def _detectable(found: Difference) -> Figure:
    return Figure("none" if found.detectable is None else f"{found.detectable * 100:.0f}")


def differences(summary: Summary) -> Iterator[Table]:
    note = (
        "Two cells differ only once their intervals separate, on the tasks that both ran. The paired difference is in "
        "points; each 95% interval holds on its own, so among many pairs some will exclude zero by chance. "
        "Detectable is the smallest true difference that the paired interval would show in 80% of such runs."
    )
    for measure in summary.measured:
        yield Table(
            LABELS[measure],
            note if measure == "pass_at_1" else "",
            ["Cell", "Against", "Its rate", "The other's", "Difference", "Detectable", "Tasks", "The cells"],
            [
                [
                    *(found.cell, found.other, figure(found.cell_rate), figure(found.other_rate), _gap(found)),
                    *(_detectable(found), Figure(number(found.tasks)), verdict(found)),
                ]
                for found in summary.differences
                if found.measure == measure
            ],
        )


def cards(summary: Summary) -> Iterator[Table]:
    for arm, names in variants(summary).items():
        if len(names) < 2:
            continue
        smallest, *_ = ordered = sorted(names.values(), key=lambda name: summary.cells[name].card_bytes)
        rows: list[list[str | Figure]] = []
        for name in ordered:
            cell = summary.cells[name]
            sizes = [Figure(number(size)) for size in (cell.card_bytes, cell.prompt_tokens, cell.tokens_to_green)]
            rates = [figure(cell.of(measure)) for measure in summary.measured]
            rows.append([cell.variant or name, *rates, _gap(between(summary, name, smallest)), *sizes])
        gain = f"pass@1 over {summary.cells[smallest].variant}"
        yield Table(
            f"What the {arm} card carries",
            "Prompt tokens are the mean input of a first attempt: the card and the task.",
            ["Card", *map(LABELS.__getitem__, summary.measured), gain, "Bytes", "Prompt tokens", "Tokens to green"],
            rows,
        )
    for arm, sections in summary.sections.items():
        yield Table(
            f"What each section of the {arm} card adds",
            "Points of pass@1 with the full card over the card without the section. The intervals allow for "
            f"{counted(len(sections), 'comparison')}: they hold together at 95%. "
            "Where they overlap, the order is a guess.",
            ["Section", "Tokens", "Effect", "Detectable", "pass@1 without", "The cards"],
            [
                [
                    *(section.heading, Figure(number(section.tokens)), _gap(section.effect)),
                    *(_detectable(section.effect), figure(section.effect.other_rate), verdict(section.effect)),
                ]
                for section in sections
            ],
        )


def tokens(summary: Summary) -> Iterator[Table]:
    rows: list[list[str | Figure]] = []
    for name, cell in summary.cells.items():
        used = cell.tokens
        counts = [used.input, used.cache_read, used.cache_write, used.output, used.reasoning]
        figures = [*map(number, [*counts, cell.tokens_to_green, cell.tokens_until_pass]), dollars(cell.cost_usd)]
        rows.append([name, *map(Figure, [*figures, *map(number, [cell.attempts, cell.refused, cell.cut_off])])])
    yield Table(
        "",
        "Input includes cached tokens, and output includes reasoning. Tokens to green are all of a cell's tokens, "
        "its failures' too, for each sample that passed. Until pass is the mean of what a passing sample itself "
        "used. Cost is what the replies cost when they were bought. "
        f"{ABSENT} means not reported for every reply, or that no sample passed.",
        [
            *("Cell", "Input", "Cache read", "Cache write", "Output", "Reasoning", "To green", "Until pass", "Cost"),
            *("Replies", "Refused", "Cut off"),
        ],
        rows,
    )


def breakdowns(summary: Summary) -> Iterator[Table]:
    cells = {name: cell for name, cell in summary.cells.items() if cell.tasks}
    tiers = {name: cell.tiers for name, cell in cells.items()}
    categories = {name: cell.categories for name, cell in cells.items()}
    if len(summary.suites) > 1:
        yield _groups(summary, "Suite", summary.suites, {name: cell.suites for name, cell in cells.items()})
    yield _groups(summary, "Tier", sorted({tier for found in tiers.values() for tier in found}, key=tier_order), tiers)
    yield _groups(summary, "Category", sorted({name for found in categories.values() for name in found}), categories)
    for title, counts in (
        ("Outcomes of first attempts", [cell.first_outcomes for cell in cells.values()]),
        ("Outcomes of second attempts", [cell.second_outcomes for cell in cells.values()]),
        ("Outcomes of further attempts", [cell.later_outcomes for cell in cells.values()]),
    ):
        outcomes = [outcome for outcome in get_args(Outcome) if any(outcome in found for found in counts)]
        rows = [[outcome, *(Figure(number(found.get(outcome, 0))) for found in counts)] for outcome in outcomes]
        yield Table(title, "", ["Outcome", *cells], rows)
    steps = [k for k in range(1, summary.n + 1) if k <= 10 or k in (20, 50, 100, 200, 500, summary.n)]
    yield Table(
        "pass@k",
        "The chance that at least one of k first attempts passes, estimated without bias.",
        ["k", *cells],
        [[str(k), *(figure(cell.pass_at_k[k]) for cell in cells.values())] for k in steps if summary.n > 1 and cells],
    )


def _groups(summary: Summary, kind: str, groups: list[str], cells: dict[str, dict[str, Rates]]) -> Table:
    return Table(
        f"By {kind.lower()}",
        "",
        [kind, "Measure", *cells],
        [
            [group, LABELS[measure], *(figure(c[group].of(measure) if group in c else None) for c in cells.values())]
            for measure in summary.measured
            for group in groups
        ],
    )


def tasks(summary: Summary) -> Iterator[Table]:
    saturated = {"Every first attempt passes": summary.always_passed, "No attempt passes": summary.never_passed}
    yield Table(
        "No longer discriminating",
        "For this model, these tasks cannot tell one cell from another.",
        ["Why", "Tasks"],
        [[why, ", ".join(names)] for why, names in saturated.items() if names],
    )
    yield Table(
        "Samples that are all the same text",
        "",
        ["Cell", "Tasks"],
        [[name, ", ".join(cell.identical)] for name, cell in summary.cells.items() if cell.identical],
    )
    yield Table(
        "Left out",
        "No call was made for these, and they count neither for nor against the cell.",
        ["Cell", "Task", "Reason"],
        [[name, task, why] for name, cell in summary.cells.items() for task, why in cell.left_out.items()],
    )
    yield Table("Not run", "", ["Task", "Reason"], [[task, why] for task, why in summary.not_run.items()])
