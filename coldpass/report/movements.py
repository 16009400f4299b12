"""What moved between two runs, as a headline and as lines of text."""

from collections.abc import Iterator

from coldpass.measures.compare.record import Comparison, Movement
from coldpass.measures.measure import HEALED, LABELS
from coldpass.measures.schema import Difference
from coldpass.report import wording
from coldpass.report.text import counted, listed, percent, span

_MOST_ANSWERS = 40
_WIDEST_ERROR = 160


def headline(comparison: Comparison) -> str:
    """Say what broke and what was fixed, and give the primary comparison. Every regression is named."""
    parts = [_changed_answers(comparison), _changed_checks(comparison)]
    others_worse = []
    for cell in comparison.cells:
        for difference in cell.differences:
            is_counted = cell.same_replies and difference is cell.first_attempts
            if difference.primary and (not is_counted or difference.verdict != "not_shown"):
                parts.append(_sentence(cell, difference))
        if not cell.same_replies and not cell.first_attempts.primary and cell.first_attempts.on_these_tasks == "worse":
            others_worse.append(cell.name)
    if others_worse:
        parts.append(f"pass@1 is worse on these tasks in {listed(others_worse)}.")
    if any(parts):
        return wording.sentences(*parts)
    if comparison.cells:
        return "No first attempt broke and none was fixed: both runs have the same first replies."
    return "No rates are compared, and no deterministic task broke."


def advice(comparison: Comparison) -> str:
    """Give the way forward for the primary comparison, unless that was only counted."""
    for cell in comparison.cells:
        for difference in cell.differences:
            if difference.primary and not difference.counted:
                return wording.sentences(wording.ruled_out(difference), wording.way_forward(difference))
    return ""


def movements(comparison: Comparison) -> Iterator[str]:
    """Yield the details: each cell's differences, and the answers and tasks behind them."""
    for task, (was, now) in comparison.deterministic.items():
        yield f"{task}, deterministic: {was} → {now}"
    yield from comparison.cautions
    for cell in comparison.cells:
        title = f"{cell.name}, on {counted(cell.tasks, 'task')}"
        if cell.same_replies:
            title += f", with the same first replies: {cell.fixed:,} fixed, {cell.broken:,} broken"
        yield ""
        yield title
        yield from _broken_answers(cell)
        for difference in cell.differences:
            yield from _difference(_label(difference), difference, "  ")
            yield from _flips(cell, difference)
        for name, difference in cell.error_classes.items():
            yield from _difference(f"after “{name}”", difference, "    ")


def _changed_answers(comparison: Comparison) -> str:
    fixed = sum(len(cell.fixed_answers) for cell in comparison.cells)
    broken = sum(len(cell.broken_answers) for cell in comparison.cells)
    names = listed([cell.name for cell in comparison.cells if cell.fixed_answers or cell.broken_answers])
    if fixed and broken:
        return f"Of the stored answers in {names}, {broken:,} broke and {fixed:,} {_was(fixed)} fixed."
    # Where only some replies are shared, the answers that changed do not speak for the whole cell.
    shares_all = all(cell.same_replies for cell in comparison.cells if cell.fixed_answers or cell.broken_answers)
    if broken:
        lead = "Worse on these tasks: " if shares_all else ""
        return f"{lead}{counted(broken, 'stored answer')} broke in {names}, and none was fixed."
    if fixed:
        lead = "Better on these tasks: " if shares_all and not comparison.regression else ""
        return f"{lead}{counted(fixed, 'stored answer')} {_was(fixed)} fixed in {names}, and none broke."
    return ""


def _was(count: int) -> str:
    return "was" if count == 1 else "were"


def _changed_checks(comparison: Comparison) -> str:
    parts = []
    if comparison.broken_checks:
        parts.append(f"Deterministic tasks that broke: {listed(comparison.broken_checks)}.")
    if comparison.broken_references:
        references = [f"{task} (check {check})" for task, check in comparison.broken_references.items()]
        parts.append(f"References that broke: {listed(references)}.")
    if comparison.fixed_checks:
        parts.append(f"Deterministic tasks that were fixed: {listed(comparison.fixed_checks)}.")
    return wording.sentences(*parts)


def _sentence(cell: Movement, difference: Difference) -> str:
    rates = f"from {percent(difference.other_rate.rate)} to {percent(difference.cell_rate.rate)}"
    claim = wording.claim(difference)
    if difference.measure == HEALED:
        failures = counted(difference.cell_rate.total, "failure")
        change = f"of {failures} with other feedback, the share healed went {rates}"
        return f"Repairs in {cell.name} are {claim}: {change}, {wording.size(difference)}."
    change = f"on {counted(difference.tasks, 'task')}, {LABELS[difference.measure]} went {rates}"
    return f"{cell.name} is {claim}: {change}, {wording.size(difference)}."


def _label(difference: Difference) -> str:
    if difference.measure == HEALED:
        return f"healed, of {counted(difference.cell_rate.total, 'failure')} with other feedback"
    return LABELS[difference.measure]


def _difference(label: str, difference: Difference, indent: str) -> Iterator[str]:
    then = f"{percent(difference.other_rate.rate)} ({span(difference.other_rate)})"
    now = f"{percent(difference.cell_rate.rate)} ({span(difference.cell_rate)})"
    if difference.counted and not wording.is_finding(difference):
        yield f"{indent}{label}: {now} in both"
        return
    yield f"{indent}{label}: {then} → {now}: {wording.claim(difference)}"
    yield f"{indent}  {wording.size(difference)}"
    if not difference.primary and not difference.counted and difference.way_forward:
        yield f"{indent}  {wording.way_forward(difference)}"


def _flips(cell: Movement, difference: Difference) -> Iterator[str]:
    for task, (was, now) in cell.flips[difference.measure].items():
        way = "up  " if now.passed * was.total > was.passed * now.total else "down"
        yield f"    {way} {task}: {was.passed}/{was.total} → {now.passed}/{now.total}"


def _broken_answers(cell: Movement) -> Iterator[str]:
    for answer in cell.broken_answers[:_MOST_ANSWERS]:
        error = " ".join(answer.error.split())[:_WIDEST_ERROR]
        yield f"  broken: {answer.task}, sample {answer.sample}, now {answer.new}: {error}".removesuffix(": ")
    if len(cell.broken_answers) > _MOST_ANSWERS:
        yield f"  broken: {len(cell.broken_answers) - _MOST_ANSWERS:,} more, which --json lists"
