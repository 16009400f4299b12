"""What a summary shows, and what it cannot, in plain sentences."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from coldpass.measures.schema import Difference, ErrorClass, Summary
from coldpass.report import wording
from coldpass.report.text import counted, listed, number, percent, span


class Finding(NamedTuple):
    claim: str
    evidence: str


def findings(summary: Summary) -> dict[str, list[Finding]]:
    topics = {
        "Framework": list(_deterministic(summary)),
        "Headline": list(_headline(summary)),
        "Languages": list(_languages(summary)),
        "Card": list(_cards(summary)),
        "Sections": list(_sections(summary)),
        "Errors": list(_errors(summary)),
        "Tasks": list(_saturation(summary)),
    }
    return {topic: sentences for topic, sentences in topics.items() if sentences}


def between(summary: Summary, cell: str, other: str) -> Difference | None:
    """Give `cell` minus `other` on pass@1, whichever way round the summary holds the pair."""
    for difference in summary.differences:
        if difference.measure != "pass_at_1":
            continue
        if (difference.cell, difference.other) == (cell, other):
            return difference
        if (difference.other, difference.cell) == (cell, other):
            return difference.reversed()
    return None


def variants(summary: Summary) -> dict[str, dict[str | None, str]]:
    """Give the names of the cells by arm and card variant, but for those of an ablation."""
    arms: dict[str, dict[str | None, str]] = defaultdict(dict)
    for name, cell in summary.cells.items():
        if cell.without is None and cell.tasks:
            arms[cell.arm][cell.variant] = name
    return arms


def _deterministic(summary: Summary) -> Iterator[Finding]:
    if not summary.deterministic:
        return
    passed = sum(1 for checked in summary.deterministic.values() if checked.passed)
    yield Finding(
        f"Deterministic tasks that pass: {passed} of {len(summary.deterministic)}.",
        "They need no model and count in no rate. Anything less than all is a framework bug.",
    )


def primary(summary: Summary) -> Difference | None:
    """Give the primary comparison: a card against having none, or a language against one that needs no card."""
    for difference in summary.differences:
        if not difference.primary:
            continue
        cell = summary.cells[difference.cell]
        other = summary.cells[difference.other]
        is_control = cell.variant == "none" if cell.arm == other.arm else cell.variant is None
        if is_control and other.variant is not None:
            return difference.reversed()
        return difference
    return None


def shipped_cells(summary: Summary) -> list[str]:
    """Give a cell for each arm, with the card that it ships: choosing its best cell would flatter it."""
    return [names.get("full") or next(iter(names.values())) for names in variants(summary).values()]


def _headline(summary: Summary) -> Iterator[Finding]:
    if difference := primary(summary):
        yield _compared(summary, difference)


def _languages(summary: Summary) -> Iterator[Finding]:
    cells = shipped_cells(summary)
    if not cells:
        return
    without_card = [name for name in cells if summary.cells[name].variant is None]
    yardstick = without_card[0] if without_card else cells[-1]
    for name in cells:
        if name == yardstick:
            continue
        difference = between(summary, name, yardstick)
        if difference is None:
            yield Finding(f"{name} and {yardstick} cannot be compared.", "They have no task in common.")
        elif not difference.primary:
            yield _compared(summary, difference)
    rate = summary.cells[yardstick].pass_at_1
    if len(cells) == 1 and rate:
        yield Finding(
            f"{yardstick} passes {percent(rate.rate)} of first attempts.",
            f"The 95% interval is {span(rate)}%. The run has no other arm to compare it with.",
        )


def _cards(summary: Summary) -> Iterator[Finding]:
    for names in variants(summary).values():
        base = names.get("none") or names.get("full") or next(iter(names.values()))
        pairs = [(name, base) for name in names.values() if name != base]
        if "none" in names and "full" in names:
            pairs += [(names["full"], name) for name in names.values() if name not in (base, names["full"])]
        for name, other in pairs:
            difference = between(summary, name, other)
            if difference and not difference.primary:
                yield _compared(summary, difference)


def _compared(summary: Summary, difference: Difference) -> Finding:
    rates = f"{percent(difference.cell_rate.rate)} against {percent(difference.other_rate.rate)}"
    evidence = wording.sentences(
        f"pass@1 is {rates} on {counted(difference.tasks, 'task')}: {wording.size(difference)}.",
        _card_tokens(summary, difference),
        wording.ruled_out(difference) if difference.primary else "",
        wording.way_forward(difference),
    )
    return Finding(f"{difference.cell} is {wording.claim(difference, difference.other)}.", evidence)


def _card_tokens(summary: Summary, difference: Difference) -> str:
    cell = summary.cells[difference.cell]
    other = summary.cells[difference.other]
    if cell.arm != other.arm or cell.prompt_tokens is None or other.prompt_tokens is None:
        return ""
    extra = cell.prompt_tokens - other.prompt_tokens
    more = "more" if extra >= 0 else "fewer"
    return f"Its card takes {number(abs(extra))} {more} tokens a call."


def _sections(summary: Summary) -> Iterator[Finding]:
    for arm, sections in summary.sections.items():
        shown = [section for section in sections if wording.is_finding(section.effect)]
        for section in shown:
            effect = section.effect
            verb = "helps" if effect.on_these_tasks == "better" else "hurts"
            yield Finding(
                f"“{section.heading}” {verb} {arm} {wording.scope(effect)}.",
                wording.sentences(f"With it, pass@1 moves by {wording.size(effect)}.", wording.way_forward(effect)),
            )
        if not shown:
            top = sections[0]
            yield Finding(
                f"No one section of the {arm} card is shown to matter.",
                wording.sentences(
                    f"“{top.heading}” ranks first, at {wording.size(top.effect)}.",
                    wording.ruled_out(top.effect),
                    wording.way_forward(top.effect),
                ),
            )


def _errors(summary: Summary) -> Iterator[Finding]:
    arms_with_card = {cell.arm for cell in summary.cells.values() if cell.variant is not None}
    for arm, classes in summary.errors.items():
        if not classes or (arms_with_card and arm not in arms_with_card):
            continue
        failures = counted(sum(error_class.count for error_class in classes), "failed first attempt")
        stuck = [error_class for error_class in classes if error_class.toolchain and error_class.stuck]
        if stuck:
            claim = f"The {arm} error to look at first is “{stuck[0].name}”."
            yield Finding(claim, _error_evidence(summary, stuck[0], failures))
        else:
            yield Finding(
                f"No error message of {arm} stands out.",
                f"Of its {failures}, none was left stuck on an error from the toolchain.",
            )


def _error_evidence(summary: Summary, top: ErrorClass, failures: str) -> str:
    evidence = f"It stopped {top.count:,} of {failures}, on {counted(len(top.tasks), 'task')}."
    message, count = next(iter(top.messages.items()))
    if message != top.name:
        how_often = "Each time" if count == top.count else f"In {count:,},"
        evidence += f" {how_often} it read “{message}”."
    if top.healed:
        second = "A second try without the error" if summary.repair == "blind" else "One round with the error"
        evidence += f" {second} healed {top.healed.passed:,} ({percent(top.healed.rate)}, {span(top.healed)}%)."
    if top.healed_later:
        evidence += f" Further rounds healed {top.healed_later:,}."
    if top.stacked:
        evidence += f" Another {top.stacked:,} traded it for a different failure."
    return evidence


def _saturation(summary: Summary) -> Iterator[Finding]:
    saturated = len(summary.always_passed) + len(summary.never_passed)
    # A lone sample either passes or fails, which says nothing of its task.
    if len(summary.cells) * summary.n <= 1 or not saturated:
        return
    evidence = []
    if summary.always_passed:
        evidence.append(f"Always passed: {listed(summary.always_passed)}.")
    if summary.never_passed:
        evidence.append(f"Never passed: {listed(summary.never_passed)}.")
    verb = "discriminates" if saturated == 1 else "discriminate"
    yield Finding(f"{saturated:,} of {counted(summary.tasks, 'task')} no longer {verb}.", " ".join(evidence))
