"""The report's tables of single cells: what was measured, the rates, the tokens, the breakdowns and the tasks."""

import json
from collections.abc import Iterator
from typing import get_args

from coldpass.measures.measure import LABELS
from coldpass.measures.schema import CellSummary, FeatureRate, Rates, Summary, tier_order
from coldpass.records.runs import Run
from coldpass.records.verdicts import Outcome
from coldpass.report.tables.table import Figure, Row, Table, count_figure, figure, score_figure
from coldpass.report.text import ABSENT, counted, dollars, points
from coldpass.report.warnings import conditions, days

_ROUND_KS = (20, 50, 100, 200, 500)


def facts(run: Run, summary: Summary) -> dict[str, list[str]]:
    """Say what was measured, and with what."""
    suite = f"{run.suite} (held out)" if run.heldout else run.suite
    rounds = f", repair_rounds={run.repair_rounds}" if run.most_attempts > 2 else ""
    return {
        "Model": _model_facts(run, summary),
        "Run": [
            days(summary) or "no replies",
            f"n={run.n}, repair={run.repair}{rounds}, trial={run.trial}",
            f"sandbox={run.sandbox}, coldpass {run.coldpass}",
        ],
        "Suite": [suite, f"{len(run.covered):,} of {counted(run.suite_size, 'task')}", f"seal {run.seal[:12]}"],
        "Cards": [f"{cell.name} {cell.card_hash[:12]}" for cell in run.cells] or ["none"],
        "Toolchains": [
            f"{name}: {arm.version or 'no version given'} ({arm.fingerprint[:12]})"
            for name, arm in sorted(run.arms.items())
        ],
    }


def _model_facts(run: Run, summary: Summary) -> list[str]:
    if not run.cells:
        return ["none"]
    settings = []
    for key, value in summary.settings.items():
        settings.append(f"{key}={json.dumps(value, sort_keys=True, ensure_ascii=False)}")
    answered = [f"answered by {model}" for model in summary.answered_by if model != run.model]
    unset = "settings unknown" if run.supplied else "the provider's default settings"
    return [f"{run.model} ({run.provider})", *answered, ", ".join(settings) or unset]


def rates_table(summary: Summary) -> Table:
    meaning = {
        "error": "pass@2e: it does, or the second does after the model saw the error.",
        "blind": "pass@2-blind: it does, or a second does that was written without the error.",
        "off": "There was no repair round.",
    }
    repair = meaning[summary.repair]
    if summary.repair != "off" and summary.repair_rounds > 1:
        repair += " Each further number allows one more such round."
    note = (
        f"pass@1: the first attempt passes. {repair} pass@1+fix: the first passes as it is or after "
        f"the toolchain's fixer ({ABSENT} without one). Each rate has its 95% interval and its count of samples. "
        f"The score is {summary.weights.compiles:g} if the first attempt compiles, plus {summary.weights.vectors:g} "
        f"times the share of its vectors or checks that pass. {conditions(summary)}"
    )
    rows: list[Row] = []
    for name, cell in summary.cells.items():
        rates = [figure(cell.of(measure)) for measure in summary.measures]
        rows.append([name, *rates, score_figure(cell.score), count_figure(cell.tasks)])
    labels = [LABELS[measure] for measure in summary.measures]
    return Table("Rates", note.rstrip(), ["Cell", *labels, "Score", "Tasks"], rows)


def tokens(summary: Summary) -> Iterator[Table]:
    rows: list[Row] = []
    for name, cell in summary.cells.items():
        used = cell.tokens
        counts: list[float | None] = [used.input, used.cache_read, used.cache_write, used.output, used.reasoning]
        counts += [cell.tokens_to_green, cell.tokens_until_pass]
        replies = [cell.attempts, cell.refused, cell.cut_off]
        rows.append([name, *map(count_figure, counts), Figure(dollars(cell.cost_usd)), *map(count_figure, replies)])
    head = ["Cell", "Input", "Cache read", "Cache write", "Output", "Reasoning", "To green", "Until pass"]
    head += ["Cost", "Replies", "Refused", "Cut off"]
    yield Table(
        "",
        "Input includes cached tokens, and output includes reasoning. Tokens to green are all of a cell's tokens, "
        "its failures' too, for each sample that passed. Until pass is the mean of what a passing sample itself "
        "used. Cost is what the replies cost when they were paid for. "
        f"{ABSENT} means not reported for every reply, or that no sample passed.",
        head,
        rows,
    )


def breakdowns(summary: Summary) -> Iterator[Table]:
    cells = {name: cell for name, cell in summary.cells.items() if cell.tasks}
    tiers: set[str] = set()
    categories: set[str] = set()
    for cell in cells.values():
        tiers.update(cell.tiers)
        categories.update(cell.categories)
    if len(summary.suites) > 1:
        yield _groups(summary, "Suite", summary.suites, {name: cell.suites for name, cell in cells.items()})
    yield _groups(summary, "Tier", sorted(tiers, key=tier_order), {name: cell.tiers for name, cell in cells.items()})
    yield _features(summary)
    yield _groups(summary, "Category", sorted(categories), {name: cell.categories for name, cell in cells.items()})
    yield _outcomes("Outcomes of first attempts", {name: cell.first_outcomes for name, cell in cells.items()})
    yield _outcomes("Outcomes of second attempts", {name: cell.second_outcomes for name, cell in cells.items()})
    yield _outcomes("Outcomes of further attempts", {name: cell.later_outcomes for name, cell in cells.items()})
    if summary.n > 1 and cells:
        yield _pass_at_k(summary.n, cells)


def _features(summary: Summary) -> Table:
    """The baseline's own cell gets no rows, since its rates stand beside the others'."""
    baseline = next((row.baseline for row in summary.features if row.baseline), None)
    rows: list[Row] = []
    for row in summary.features:
        if row.cell == baseline:
            continue
        rows.append([row.cell, row.feature, count_figure(row.tasks), figure(row.pass_at_1)])
        if baseline:
            rows[-1] += [figure(row.baseline_pass_at_1), _gap(row)]
    head = ["Cell", "Feature", "Tasks", "pass@1"]
    note = "A task counts under each of its features. The rows say where to look, and are no findings."
    if baseline:
        head += [f"pass@1 of {baseline}", "Gap, in points"]
        note = f"On the tasks that both cells ran, the widest gap first. {note}"
    return Table("By feature", note, head, rows)


def _gap(row: FeatureRate) -> Figure:
    if row.baseline_pass_at_1 is None:
        return Figure(ABSENT)
    return Figure(points(row.pass_at_1.rate - row.baseline_pass_at_1.rate))


def _groups(summary: Summary, kind: str, groups: list[str], cells: dict[str, dict[str, Rates]]) -> Table:
    rows: list[Row] = []
    for measure in summary.measured:
        for group in groups:
            row: Row = [group, LABELS[measure]]
            for rates in cells.values():
                row.append(figure(rates[group].of(measure) if group in rates else None))
            rows.append(row)
    return Table(f"By {kind.lower()}", "", [kind, "Measure", *cells], rows)


def _outcomes(title: str, cells: dict[str, dict[Outcome, int]]) -> Table:
    rows: list[Row] = []
    for outcome in get_args(Outcome):
        counts = [outcomes.get(outcome, 0) for outcomes in cells.values()]
        if any(counts):
            rows.append([outcome, *map(count_figure, counts)])
    return Table(title, "", ["Outcome", *cells], rows)


def _pass_at_k(n: int, cells: dict[str, CellSummary]) -> Table:
    rows: list[Row] = []
    for k in range(1, n + 1):
        if k <= 10 or k in _ROUND_KS or k == n:
            estimates = [figure(cell.pass_at_k[k]) for cell in cells.values()]
            rows.append([str(k), *estimates])
    note = "The chance that at least one of k first attempts passes, estimated without bias."
    return Table("pass@k", note, ["k", *cells], rows)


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
    left_out: list[Row] = []
    for name, cell in summary.cells.items():
        for task, why in cell.left_out.items():
            left_out.append([name, task, why])
    note = "No call was made for these, and they count neither for nor against the cell."
    yield Table("Left out", note, ["Cell", "Task", "Reason"], left_out)
    yield Table("Not run", "", ["Task", "Reason"], [[task, why] for task, why in summary.not_run.items()])
