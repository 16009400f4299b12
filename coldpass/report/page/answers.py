"""The page's first screen: how well, did it change, and what to fix next, each with links to its evidence."""

from typing import NamedTuple

from coldpass.measures.measure import FIRST, FIXED, LABELS
from coldpass.measures.schema import ErrorClass, Summary
from coldpass.report import wording
from coldpass.report.findings import primary, shipped_cells
from coldpass.report.text import counted, listed, percent, points, points_span, span
from coldpass.report.warnings import conditions


class ShortAnswer(NamedTuple):
    claim: str
    details: list[str]
    links: dict[str, str]
    """The id of an element of the page, by the link's text."""


def answers(summary: Summary) -> dict[str, ShortAnswer]:
    return {
        "How well?": _how_well(summary),
        "Did it change?": _change(summary),
        "What to fix next?": _next_fix(summary),
    }


def error_numbers(summary: Summary) -> dict[tuple[str, str], int]:
    """Number the error classes, by arm and name, for the page's links and filters."""
    numbers: dict[tuple[str, str], int] = {}
    for arm, classes in summary.errors.items():
        for error_class in classes:
            numbers[arm, error_class.name] = len(numbers)
    return numbers


def _leading_cell(summary: Summary) -> str | None:
    """Choose the first arm that has a card, with the card that it ships. The best cell would flatter the run."""
    cells = shipped_cells(summary)
    with_card = [name for name in cells if summary.cells[name].variant is not None]
    return next(iter(with_card or cells), None)


def _how_well(summary: Summary) -> ShortAnswer:
    name = _leading_cell(summary)
    first = summary.cells[name].pass_at_1 if name else None
    if name is None or first is None:
        passed = sum(1 for checked in summary.deterministic.values() if checked.passed)
        claim = f"Deterministic tasks that pass: {passed} of {len(summary.deterministic)}."
        return ShortAnswer(claim, ["No model was asked."], {"Checks": "checks"} if summary.deterministic else {})

    cell = summary.cells[name]
    details = [f"The 95% interval is {span(first)}%, on {counted(cell.tasks, 'task')}."]
    repairs = []
    for measure in summary.measured:
        rate = cell.of(measure)
        if rate and measure not in (FIRST.key, FIXED.key):
            repairs.append(f"{LABELS[measure]} {percent(rate.rate)}")
    if repairs:
        after = "blind retries" if summary.repair == "blind" else "repair"
        details.append(f"After {after}: {', '.join(repairs)}.")
    if summary.agent is not None:
        details.append(conditions(summary))
    links = {"Rates": "rates"}
    if len(summary.suites) > 1:
        links["By suite"] = "breakdowns"
    return ShortAnswer(f"{name} passes {percent(first.rate)} of first attempts.", details, links)


def _change(summary: Summary) -> ShortAnswer:
    difference = primary(summary)
    if difference is None:
        advice = ["`coldpass compare` sets this run against an earlier one."]
        if summary.differences:
            return ShortAnswer("This run has no primary comparison.", advice, {"Differences": "differences"})
        return ShortAnswer("This run has no two cells to compare.", advice, {})

    these = f"On these tasks: {wording.word(difference.on_these_tasks)}"
    if difference.these_low is not None and difference.these_high is not None:
        these += f" ({points_span(difference.these_low, difference.these_high)})"
    like_these = f"On tasks like these: {wording.word(difference.verdict)}"
    like_these += f" ({points_span(difference.low, difference.high)})"
    claim = f"{difference.cell} is {wording.claim(difference, difference.other)}."
    size = f"{LABELS[difference.measure]} differs by {points(difference.difference)} points."
    return ShortAnswer(claim, [size, f"{these}.", f"{like_these}."], {"Differences": "differences"})


def _next_fix(summary: Summary) -> ShortAnswer:
    """Put a framework's or a toolchain's own bugs first, since no card and no message makes up for them."""
    failed = [task for task, checked in summary.deterministic.items() if not checked.passed]
    if failed:
        details = [f"With no model involved, a check fails in {listed(failed, 3)}."]
        return ShortAnswer("A bug in the framework.", details, {"The failed checks": "failed-checks"})

    broke = sum(cell.outcomes["toolchain_error"] for cell in summary.cells.values())
    if broke:
        details = [f"It broke on {counted(broke, 'attempt')}. Each counts as a failure."]
        return ShortAnswer("A bug in the toolchain.", details, {"The programs": "toolchain"})

    name = _leading_cell(summary)
    if name is None:
        return ShortAnswer("Nothing failed.", [], {})
    arm = summary.cells[name].arm
    classes = summary.errors.get(arm, [])
    if not classes:
        return ShortAnswer(f"No first attempt in {arm} failed.", [], {"Attempts": "attempts"})

    stuck = [error_class for error_class in classes if error_class.toolchain and error_class.stuck]
    if stuck:
        top = stuck[0]
        claim = f"The {arm} error “{top.name}”."
        detail = f"It stopped {_share(top, classes)}."
    else:
        top = max(classes, key=lambda error_class: error_class.count)
        claim = f"No error message of {arm} stands out."
        detail = f"The commonest failure is “{top.name}”: {_share(top, classes)}."
    return ShortAnswer(claim, [detail], {"An example": f"error-{error_numbers(summary)[arm, top.name]}"})


def _share(top: ErrorClass, classes: list[ErrorClass]) -> str:
    failures = counted(sum(error_class.count for error_class in classes), "failed first attempt")
    return f"{top.count:,} of {failures}, on {counted(len(top.tasks), 'task')}"
