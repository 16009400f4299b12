"""Two runs: what differs between them, and what moved on the tasks that both asked alike."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from coldpass.records import ArmFacts, Cell, Run
from coldpass.report.findings import verdict
from coldpass.report.rates import count, difference, measures_of
from coldpass.report.scores import Score, Scores
from coldpass.report.summary import LABELS, Measure
from coldpass.report.text import counted, listed, percent, points, points_span, span


class Measured(NamedTuple):
    name: str
    run: Run
    scores: Scores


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
        kept = ("suite", "n", "trial", "repair", "sandbox", "coldpass")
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
    pairs = [(was, now) for was in old.cells for now in new.cells if was.name == now.name]
    paired = {was.name for was, _ in pairs}
    for arm in old.arms:
        left = [[cell for cell in run.cells if cell.arm == arm and cell.name not in paired] for run in (old, new)]
        if len(left[0]) == len(left[1]) == 1:
            pairs.append((left[0][0], left[1][0]))
    return pairs


def movements(old: Measured, new: Measured) -> Iterator[str]:
    """Lines of text. Every rate is over common tasks: neither run's own headline is shown."""
    questions = {task.id: task.question for task in old.run.tasks}
    common = {task.id for task in new.run.tasks if questions.get(task.id) == task.question}
    pairs = _pairs(old.run, new.run)
    outcomes = {one.task.question: one.verdict.outcome for one in old.run.deterministic}
    for one in new.run.deterministic:
        if (then := outcomes.get(one.task.question, one.verdict.outcome)) != one.verdict.outcome:
            yield f"{one.task.id}, deterministic: {then} → {one.verdict.outcome}"
    if not common or not pairs:
        yield f"The runs have no {'cell' if common else 'task'} in common, so no rates are compared."
        return
    yield from _cautions(old, new, len(common))
    for was, now in pairs:
        before, after = (
            {task: scores for task, scores in side.scores[cell.name].items() if task in common}
            for side, cell in ((old, was), (new, now))
        )
        both = [task for task in before if task in after]
        same = bool(both) and all(_texts(before[task]) == _texts(after[task]) for task in both)
        yield ""
        name = was.name if was.name == now.name else f"{was.name} → {now.name}"
        yield f"{name}, on {counted(len(both), 'task')}{', with the same first replies' * same}"
        for measure in [one for one in measures_of(old.run, was) if one in measures_of(new.run, now)]:
            yield from _movement(measure, before, after)


def _cautions(old: Measured, new: Measured, common: int) -> Iterator[str]:
    if any(len(side.run.tasks) > common for side in (old, new)):
        yield f"The corpora differ. Every figure below is over the {counted(common, 'task')} that both asked alike."
    models = [(side.run.source, side.run.model, side.run.settings, _answering(side.scores)) for side in (old, new)]
    if models[0] != models[1]:
        yield "The model or its settings changed too, so a difference cannot be credited to a card or a toolchain."
    for side in (old, new):
        if side.run.failed_in is not None:
            yield (
                f"The tasks of {side.name} were selected because they failed in {side.run.failed_in}. "
                "Such tasks do better on a new draw by chance alone."
            )


def _answering(scores: Scores) -> set[str]:
    return {score.first.model for tasks in scores.values() for samples in tasks.values() for score in samples}


def _texts(scores: list[Score]) -> list[str]:
    return [score.text_hash for score in scores]


def _movement(measure: Measure, before: dict[str, list[Score]], after: dict[str, list[Score]]) -> Iterator[str]:
    if not (moved := difference({"new": after, "old": before}, measure, "new", "old")):
        return
    rates = " → ".join(f"{percent(rate.rate)} ({span(rate)})" for rate in (moved.other_rate, moved.cell_rate))
    yield f"  {LABELS[measure]}: {rates}; {points(moved.difference)} points ({points_span(moved)}): {verdict(moved)}"
    for task in [task for task in before if task in after]:
        was, now = count(measure, (before[task], after[task]))
        if gain := now.passed * was.total - was.passed * now.total:
            way = "up  " if gain > 0 else "down"
            yield f"    {way} {task}: {was.passed}/{was.total} → {now.passed}/{now.total}"
