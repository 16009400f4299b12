"""Two runs: what differs between them, and what moved on the tasks that both asked alike."""

from collections.abc import Iterator, Mapping
from typing import Any

import msgspec

from coldpass.measures.measure import LABELS
from coldpass.measures.rates import count, difference, measures_of
from coldpass.measures.samples import Measured, ScoredSample, ScoredSamples
from coldpass.measures.schema import Difference, MeasureKey
from coldpass.measures.stats import Count
from coldpass.records.runs import ArmFacts, Cell, Run
from coldpass.records.verdicts import Outcome
from coldpass.report.findings import verdict
from coldpass.report.text import counted, listed, percent, points, points_span, span


def unequal(old: Any, new: Any, key: str = "") -> Iterator[tuple[str, Any, Any]]:
    """Each dotted key at which two trees differ, with both values. What is absent is shown as `...`."""
    if isinstance(old, list) and isinstance(new, list) and any(isinstance(item, dict) for item in old):
        old, new = dict(enumerate(old)), dict(enumerate(new))
    if isinstance(old, dict) and isinstance(new, dict):
        for name in old | new:
            yield from unequal(old.get(name, ...), new.get(name, ...), f"{key}.{name}".removeprefix("."))
    elif old != new:
        yield key, old, new


def changes(old: Run, new: Run) -> list[str]:
    def settings(run: Run) -> dict[str, Any]:
        model = {"provider": run.provider, "id": run.model, "source": run.source, **run.settings}
        kept = ("suite", "n", "trial", "repair", "repair_rounds", "sandbox", "coldpass")
        return {"model": model} | {key: getattr(run, key) for key in kept}

    def shown(value: Any) -> str:
        return "not set" if value is ... else str(value)

    lines = [f"{key}: {shown(was)} → {shown(now)}" for key, was, now in unequal(settings(old), settings(new))]
    lines += _members("tasks", *({task.id: task.question for task in run.covered} for run in (old, new)))
    lines += _members("cells", *({cell.name: None for cell in run.cells} for run in (old, new)))
    lines += [
        f"card of {now.name}: {was.card_hash[:12]} → {now.card_hash[:12]}"
        for was, now in _pairs(old, new)
        if was.card_hash != now.card_hash
    ]
    lines += [line for was, now in _pairs(old, new) for line in _members(f"files of {now.name}", was.files, now.files)]
    return lines + arm_changes(old.arms, new.arms)


def arm_changes(old: Mapping[str, ArmFacts], new: Mapping[str, ArmFacts]) -> list[str]:
    lines = []
    for name in [name for name in old if name in new]:
        was, now = old[name], new[name]
        if was.fingerprint != now.fingerprint:
            tools = [f"{arm.version} ({arm.fingerprint[:12]})".lstrip() for arm in (was, now)]
            lines.append(f"toolchain of {name}: {' → '.join(tools)}")
        if parts := [key for key, *_ in (*unequal(was.config, now.config, "arm"), *unequal(was.files, now.files))]:
            lines.append(f"arm {name}: {', '.join(parts)}")
    return lines


def _members(kind: str, old: Mapping[str, str | None], new: Mapping[str, str | None]) -> list[str]:
    groups = {
        "changed": [name for name in old if name in new and old[name] != new[name]],
        "only in the first": [name for name in old if name not in new],
        "only in the second": [name for name in new if name not in old],
    }
    return [f"{kind} {how}: {listed(names, 20)}" for how, names in groups.items() if names]


def _pairs(old: Run, new: Run) -> list[tuple[Cell, Cell]]:
    """Cells of one name; and, where an arm has just one other cell in each run, those two."""
    if old.prompt_unknown or new.prompt_unknown:  # Its one cell is no nearer to one card than to another.
        return [(was, now) for was in old.cells for now in new.cells if was.arm == now.arm]
    pairs = [(was, now) for was in old.cells for now in new.cells if was.name == now.name]
    paired = {was.name for was, _ in pairs}
    for arm in old.arms:
        left = [[cell for cell in run.cells if cell.arm == arm and cell.name not in paired] for run in (old, new)]
        if len(left[0]) == len(left[1]) == 1:
            pairs.append((left[0][0], left[1][0]))
    return pairs


class Movement(msgspec.Struct, frozen=True):
    """Of one cell, over the tasks that both runs asked alike."""

    old: str
    new: str
    tasks: int
    same_replies: bool
    differences: list[Difference]
    """New minus old."""
    flips: dict[MeasureKey, dict[str, tuple[Count, Count]]]
    """By task: passed and total, then and now."""


class Moved(msgspec.Struct, frozen=True):
    cautions: list[str]
    cells: list[Movement]
    deterministic: dict[str, tuple[Outcome, Outcome]]


def moved(old: Measured, new: Measured) -> Moved:
    """Every rate is over common tasks: neither run's own headline is shown."""
    questions = {task.id: task.question for task in old.run.tasks}
    common = {task.id for task in new.run.tasks if questions.get(task.id) == task.question}
    then = {one.task.question: one.verdict.outcome for one in old.run.deterministic}
    flipped = {
        one.task.id: (was, one.verdict.outcome)
        for one in new.run.deterministic
        if (was := then.get(one.task.question, one.verdict.outcome)) != one.verdict.outcome
    }
    pairs = _pairs(old.run, new.run)
    if not common or not pairs:
        return Moved(
            [f"The runs have no {'cell' if common else 'task'} in common, so no rates are compared."], [], flipped
        )
    return Moved(
        list(_cautions(old, new, len(common))), [_movement(old, new, *pair, common) for pair in pairs], flipped
    )


def _movement(old: Measured, new: Measured, was: Cell, now: Cell, common: set[str]) -> Movement:
    both = [task for task in old.scores[was.name] if task in common and task in new.scores[now.name]]
    before, after = ({task: side.scores[cell.name][task] for task in both} for side, cell in ((old, was), (new, now)))
    measures = [one for one in measures_of(old.run, was) if one in measures_of(new.run, now)]
    differences = [found for one in measures if (found := difference({"new": after, "old": before}, one, "new", "old"))]

    def flips(measure: MeasureKey) -> dict[str, tuple[Count, Count]]:
        counts = zip(both, count(measure, before.values()), count(measure, after.values()), strict=True)
        return {task: (a, b) for task, a, b in counts if a.passed * b.total != b.passed * a.total}

    same = bool(both) and all(_texts(before[task]) == _texts(after[task]) for task in both)
    return Movement(was.name, now.name, len(both), same, differences, {one: flips(one) for one in measures})


def movements(old: Measured, new: Measured) -> Iterator[str]:
    """The same as lines of text."""
    found = moved(old, new)
    yield from (f"{task}, deterministic: {was} → {now}" for task, (was, now) in found.deterministic.items())
    yield from found.cautions
    for cell in found.cells:
        name = " → ".join(dict.fromkeys((cell.old, cell.new)))
        yield f"\n{name}, on {counted(cell.tasks, 'task')}{', with the same first replies' * cell.same_replies}"
        for gap in cell.differences:
            rates = " → ".join(f"{percent(rate.rate)} ({span(rate)})" for rate in (gap.other_rate, gap.cell_rate))
            gain = f"{points(gap.difference)} points ({points_span(gap)})"
            yield f"  {LABELS[gap.measure]}: {rates}; {gain}: {verdict(gap)}"
            for task, (a, b) in cell.flips[gap.measure].items():
                way = "up  " if b.passed * a.total > a.passed * b.total else "down"
                yield f"    {way} {task}: {a.passed}/{a.total} → {b.passed}/{b.total}"


def _cautions(old: Measured, new: Measured, common: int) -> Iterator[str]:
    if any(len(side.run.tasks) > common for side in (old, new)):
        yield f"The corpora differ. Every figure below is over the {counted(common, 'task')} that both asked alike."
    models = [(side.run.source, side.run.model, side.run.settings, _answering(side.scores)) for side in (old, new)]
    if models[0] != models[1]:
        yield "The model or its settings changed too, so a difference cannot be credited to a card or a toolchain."
    for side in (old, new):
        if side.run.prompt_unknown:
            yield f"The prompt of {side.name} is unknown, so any difference may come from what was asked."
        if side.run.failed_in is not None:
            yield (
                f"The tasks of {side.name} were selected because they failed in {side.run.failed_in}. "
                "Such tasks do better on a new draw by chance alone."
            )


def _answering(scores: ScoredSamples) -> set[str]:
    return {score.first.model for tasks in scores.values() for samples in tasks.values() for score in samples}


def _texts(scores: list[ScoredSample]) -> list[str]:
    return [score.text_hash for score in scores]
