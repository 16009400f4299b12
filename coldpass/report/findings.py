"""What a summary shows, and what it cannot, in plain sentences."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

import msgspec

from coldpass.measures.measure import LABELS
from coldpass.measures.schema import Difference, Summary
from coldpass.report.text import counted, listed, number, percent, points, points_span, span


class Finding(NamedTuple):
    claim: str
    evidence: str


def findings(summary: Summary) -> dict[str, list[Finding]]:
    topics = {
        "Framework": _deterministic(summary),
        "Languages": _languages(summary),
        "Card": _cards(summary),
        "Sections": _sections(summary),
        "Errors": _errors(summary),
        "Tasks": _saturation(summary),
    }
    return {topic: found for topic, sentences in topics.items() if (found := list(sentences))}


def alerts(summary: Summary) -> Iterator[str]:
    """The warnings that come before any number."""
    for task, one in summary.deterministic.items():
        if failed := [f"`{name}`" for name, outcome in one.checks.items() if outcome != "pass"]:
            yield f"Framework bug: {task} fails {listed(failed)}, and no model has a part in it."
    outcomes = {outcome for cell in summary.cells.values() for outcome in cell.first_outcomes}
    if summary.agent is not None and outcomes == {"no_code"}:
        yield (
            "The agent changed no file in any first attempt. It may lack leave to write: "
            "most agents need a flag to edit files without asking."
        )


def conditions(summary: Summary) -> str:
    """What stands beside each of an agent's numbers."""
    if summary.agent is None:
        return ""
    days = " to ".join(dict.fromkeys(date[:10] for date in (summary.first_reply, summary.last_reply)))
    frameworks = "; ".join(version or f"{name}, version unknown" for name, version in summary.frameworks.items())
    prompt = f"each ticket of {summary.suite} verbatim (seal {summary.seal[:12]}), given to `{summary.agent}`"
    return f"Model: {summary.model}. Prompt: {prompt}. Framework: {frameworks}. Date: {days}."


def warnings(summary: Summary) -> Iterator[str]:
    cells = summary.cells
    attempts = sum(cell.attempts for cell in cells.values())
    if summary.supplied:
        yield "The replies were supplied in a file, so nothing here shows which model wrote them, or how."
    if summary.prompt_unknown:
        yield "The prompt is unknown: these are old results, which may have been asked with any card or ticket."
    if not summary.sandboxed:
        yield "Candidates were judged without a sandbox (sandbox=off), so they could have read the hidden vectors."
    if summary.untried:
        yield (
            f"No reference has shown that the toolchain of {listed(summary.untried)} works, "
            "so a fault in it could pass for a low rate."
        )
    if (covered := summary.tasks + len(summary.deterministic)) < summary.suite_size:
        yield f"This run covers only part of the suite {summary.suite}: {covered} of {summary.suite_size} tasks."
    for why in dict.fromkeys(summary.not_run.values()):
        yield f"Not run, since {why}: {listed([task for task in summary.not_run if summary.not_run[task] == why], 12)}."
    if summary.failed_in is not None:
        yield (
            f"This run is a selected subset: its tasks were chosen because they failed in {summary.failed_in}. "
            "Its rates say nothing about the suite."
        )
    if len(summary.answered_by) > 1:
        models = [f"{model} ({counted(count, 'reply', 'replies')})" for model, count in summary.answered_by.items()]
        yield f"This run mixes answering models: {listed(models)}."
    if summary.repair == "blind":
        yield f"Second attempts did not see the error (repair=blind). Their measure is {LABELS['pass_at_2_blind']}."
    left_out = defaultdict(list)
    for name, cell in cells.items():
        if cell.left_out:
            left_out[tuple(cell.left_out)].append(name)
    for tasks, names in left_out.items():
        yield (
            f"{listed(names)} left out {counted(len(tasks), 'task')}: {listed(tasks)}. "
            "Cells are compared only on the tasks that both ran."
        )
    if cut := {name: cell.cut_off for name, cell in cells.items() if cell.cut_off}:
        yield (
            f"{_share(cut, attempts)} cut off at the token limit ({_by_cell(cut)}). "
            "Unless the code passed anyway, that is a failure; model.max_tokens sets the limit."
        )
    if refused := {name: cell.refused for name, cell in cells.items() if cell.refused}:
        yield f"{_share(refused, attempts)} refused by the model ({_by_cell(refused)}). A refusal is a failure."
    if broke := _toolchain_errors(summary):
        yield (
            f"The toolchain itself broke on {counted(sum(broke.values()), 'attempt')} ({_by_cell(broke)}). "
            "Each counts as a failure, and is listed under Toolchain with its program."
        )
    if same := {name: len(cell.identical) for name, cell in cells.items() if cell.identical}:
        yield (
            f"All {summary.n} samples are the same text for some tasks ({_by_cell(same)}). "
            "There, more samples add nothing; check model.temperature."
        )
    if silent := {name: cell.unreported for name, cell in cells.items() if cell.unreported}:
        yield f"{_share(silent, attempts)} sent without a token count, so there is no total for {listed(list(silent))}."


def _toolchain_errors(summary: Summary) -> dict[str, int]:
    counts = {}
    for name, cell in summary.cells.items():
        if count := cell.outcomes["toolchain_error"]:
            counts[name] = count
    return counts


def verdict(difference: Difference) -> str:
    if difference.shown:
        return "differ"
    return "paired interval only" if difference.excludes_zero else "not shown to differ"


def between(summary: Summary, cell: str, other: str) -> Difference | None:
    """`cell` minus `other` on pass@1, whichever way round the summary holds the pair."""
    for found in summary.differences:
        if found.measure == "pass_at_1" and (found.cell, found.other) == (cell, other):
            return found
        if found.measure == "pass_at_1" and (found.other, found.cell) == (cell, other):
            return msgspec.structs.replace(
                found,
                cell=cell,
                other=other,
                cell_rate=found.other_rate,
                other_rate=found.cell_rate,
                difference=-found.difference,
                low=-found.high,
                high=-found.low,
            )
    return None


def variants(summary: Summary) -> dict[str, dict[str | None, str]]:
    """Cell names by arm and card variant, but for those of an ablation."""
    arms: dict[str, dict[str | None, str]] = defaultdict(dict)
    for name, cell in summary.cells.items():
        if cell.without is None and cell.tasks:
            arms[cell.arm][cell.variant] = name
    return arms


def _deterministic(summary: Summary) -> Iterator[Finding]:
    if tasks := summary.deterministic.values():
        claim = f"Deterministic tasks that pass: {sum(one.passed for one in tasks)} of {len(tasks)}."
        yield Finding(claim, "They need no model and count in no rate. Anything less than all is a framework bug.")


def _languages(summary: Summary) -> Iterator[Finding]:
    # An arm is represented by the card that it ships: choosing its best cell would flatter it.
    cells = [names.get("full") or next(iter(names.values())) for names in variants(summary).values()]
    if not cells:
        return
    yardstick = next((name for name in cells if summary.cells[name].variant is None), cells[-1])
    for name in cells:
        if name == yardstick:
            continue
        if found := between(summary, name, yardstick):
            yield _compared(found)
        else:
            yield Finding(f"{name} and {yardstick} cannot be compared.", "They have no task in common.")
    if len(cells) == 1 and (rate := summary.cells[yardstick].pass_at_1):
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
            if found := between(summary, name, other):
                claim, evidence = _compared(found)
                ours, theirs = summary.cells[name].prompt_tokens, summary.cells[other].prompt_tokens
                if ours is not None and theirs is not None:
                    more = "more" if ours >= theirs else "fewer"
                    evidence += f" Its card takes {number(abs(ours - theirs))} {more} tokens a call."
                yield Finding(claim, evidence)


def _compared(found: Difference) -> Finding:
    evidence = (
        f"pass@1 is {percent(found.cell_rate.rate)} against {percent(found.other_rate.rate)} "
        f"on {counted(found.tasks, 'task')}: {points(found.difference)} points ({points_span(found)})."
    )
    side = "ahead of" if found.difference > 0 else "behind"
    if found.shown:
        return Finding(f"{found.cell} is {side} {found.other}.", evidence)
    if found.excludes_zero:
        return Finding(
            f"{found.cell} may be {side} {found.other}.",
            f"{evidence} The paired interval excludes zero, but the cells' own intervals overlap.",
        )
    return Finding(f"{found.cell} is not shown to differ from {found.other}.", f"{evidence} {_reach(found.detectable)}")


def _reach(detectable: float | None) -> str:
    if detectable is None:
        return "The run has too few tasks to detect any difference reliably."
    return f"A difference under {detectable * 100:.0f} points could well have been missed."


def _sections(summary: Summary) -> Iterator[Finding]:
    for arm, sections in summary.sections.items():
        allowing = f"allowing for {counted(len(sections), 'comparison')}"
        moved = [section for section in sections if section.effect.excludes_zero]
        for section in moved:
            effect = section.effect
            verb = "help" if effect.difference > 0 else "hurt"
            yield Finding(
                f"“{section.heading}” {f'{verb}s' if effect.shown else f'may {verb}'} {arm}.",
                f"With it, pass@1 moves by {points(effect.difference)} points ({points_span(effect)}, {allowing}).",
            )
        if not moved:
            top, reaches = sections[0], [section.effect.detectable for section in sections]
            yield Finding(
                f"No one section of the {arm} card is shown to matter.",
                f"“{top.heading}” ranks first, at {points(top.effect.difference)} points "
                f"({points_span(top.effect)}, {allowing}). "
                + _reach(None if None in reaches else max(filter(None, reaches))),
            )


def _errors(summary: Summary) -> Iterator[Finding]:
    carded = {cell.arm for cell in summary.cells.values() if cell.variant is not None}
    for arm, classes in summary.errors.items():
        if (carded and arm not in carded) or not classes:
            continue
        failures = counted(sum(found.count for found in classes), "failed first attempt")
        top = next((found for found in classes if found.toolchain and found.stuck), None)
        if top is None:
            yield Finding(
                f"No error message of {arm} stands out.",
                f"Of its {failures}, none was left stuck on an error from the toolchain.",
            )
            continue
        evidence = f"It stopped {top.count:,} of {failures}, on {counted(len(top.tasks), 'task')}."
        message, count = next(iter(top.messages.items()))
        if message != top.name:
            evidence += f" {'Each time' if count == top.count else f'In {count:,},'} it read “{message}”."
        if top.healed:
            second = "A second try without the error" if summary.repair == "blind" else "One round with the error"
            evidence += f" {second} healed {top.healed.passed:,} ({percent(top.healed.rate)}, {span(top.healed)}%)."
        if top.healed_later:
            evidence += f" Further rounds healed {top.healed_later:,}."
        if top.stacked:
            evidence += f" Another {top.stacked:,} traded it for a different failure."
        yield Finding(f"The {arm} error to look at first is “{top.name}”.", evidence)


def _saturation(summary: Summary) -> Iterator[Finding]:
    # A lone sample either passes or fails, which says nothing of its task.
    if len(summary.cells) * summary.n > 1 and (spent := len(summary.always_passed) + len(summary.never_passed)):
        always = f"Always passed: {listed(summary.always_passed)}." if summary.always_passed else ""
        never = f"Never passed: {listed(summary.never_passed)}." if summary.never_passed else ""
        verb = "discriminates" if spent == 1 else "discriminate"
        yield Finding(f"{spent:,} of {counted(summary.tasks, 'task')} no longer {verb}.", f"{always} {never}".strip())


def _share(counts: dict[str, int], attempts: int) -> str:
    total = sum(counts.values())
    return f"{total:,} of {counted(attempts, 'reply', 'replies')} {'was' if total == 1 else 'were'}"


def _by_cell(counts: dict[str, int]) -> str:
    return listed([f"{count:,} in {name}" for name, count in counts.items()])
