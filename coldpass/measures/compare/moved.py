"""What moved between two runs, on the tasks that both asked alike."""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from coldpass.measures.compare import shared_replies
from coldpass.measures.compare.record import ChangedAnswer, Comparison, Movement
from coldpass.measures.compare.shared_replies import Pair
from coldpass.measures.differences import Contrast, Family, Side, common_tasks, contrast_cells
from coldpass.measures.rates import measures_of
from coldpass.measures.samples import Measured, ScoredSamples, all_samples
from coldpass.measures.stats import Count
from coldpass.records.runs import ArmFacts, Cell, Run
from coldpass.records.verdicts import Outcome


class _CellPair(NamedTuple):
    """A cell of each run, on their common tasks, with all that is to be tested."""

    new: Side
    old: Side
    shared: list[Pair]
    """The samples whose first reply is the same in both."""
    contrasts: list[Contrast]
    """The first is that of pass@1. That of the repairs, if there is one, is the last."""
    error_classes: dict[str, Contrast]
    arm_changed: bool

    @property
    def has_other_replies(self) -> bool:
        return len(self.shared) < len(self.new.tasks) * min(self.new.run.n, self.old.run.n)

    @property
    def same_replies(self) -> bool:
        return self.contrasts[0].shared


def moved(old: Measured, new: Measured) -> Comparison:
    """Compare two runs. Every rate is over their common tasks, so neither run's own headline is shown."""
    questions = {task.id: task.question for task in old.run.tasks}
    common = {task.id for task in new.run.tasks if questions.get(task.id) == task.question}
    deterministic = _flipped_checks(old.run, new.run)

    pairs = []
    for old_cell, new_cell in paired_cells(old.run, new.run):
        if pair := _pair_cells(old, old_cell, new, new_cell, common):
            pairs.append(pair)
    if not pairs:
        lacking = "cell" if common else "task"
        return Comparison([f"The runs have no {lacking} in common, so no rates are compared."], [], deterministic)

    contrasts = []
    for pair in pairs:
        contrasts += pair.contrasts
        contrasts += pair.error_classes.values()
    family = Family(contrasts, _primary(pairs))
    cautions = [*_cautions(old, new, len(common)), *_partly_shared(pairs)]
    return Comparison(cautions, [_movement(pair, family) for pair in pairs], deterministic)


def paired_cells(old: Run, new: Run) -> list[tuple[Cell, Cell]]:
    """Pair the cells of one name. Where an arm then has just one other cell in each run, pair those two."""
    if old.prompt_unknown or new.prompt_unknown:  # Its one cell is no nearer to one card than to another.
        return [(was, now) for was, now in product(old.cells, new.cells) if was.arm == now.arm]
    new_cells = {cell.name: cell for cell in new.cells}
    pairs = [(cell, new_cells[cell.name]) for cell in old.cells if cell.name in new_cells]
    paired = {cell.name for cell, _ in pairs}
    for arm in old.arms:
        old_left = [cell for cell in old.cells if cell.arm == arm and cell.name not in paired]
        new_left = [cell for cell in new.cells if cell.arm == arm and cell.name not in paired]
        if len(old_left) == len(new_left) == 1:
            pairs.append((old_left[0], new_left[0]))
    return pairs


def _flipped_checks(old: Run, new: Run) -> dict[str, tuple[Outcome, Outcome]]:
    old_outcomes = {checked.task.question: checked.verdict.outcome for checked in old.deterministic}
    flipped = {}
    for checked in new.deterministic:
        was = old_outcomes.get(checked.task.question)
        if was is not None and was != checked.verdict.outcome:
            flipped[checked.task.id] = (was, checked.verdict.outcome)
    return flipped


def _pair_cells(
    old_run: Measured, old_cell: Cell, new_run: Measured, new_cell: Cell, asked: set[str]
) -> _CellPair | None:
    """Give None for two cells that have no task in common."""
    old = Side(old_run.run, old_cell.name, old_run.scores[old_cell.name])
    new = Side(new_run.run, new_cell.name, new_run.scores[new_cell.name])
    tasks = [task for task in common_tasks(old, new) if task in asked]
    if not tasks:
        return None
    old = old.only(tasks)
    new = new.only(tasks)

    shared = [pair for pair in shared_replies.pairs_of(new, old) if shared_replies.has_same_first_reply(pair)]
    same_replies = len(shared) == len(tasks) * max(old.run.n, new.run.n)
    contrast_of = shared_replies.contrast_shared if same_replies else contrast_cells
    contrasts = []
    for measure in measures_of(old.run, old_cell):
        if measure in measures_of(new.run, new_cell):
            contrasts.append(contrast_of(measure, new, old))

    repaired = shared_replies.repaired_apart(new, old)
    error_classes = shared_replies.contrast_error_classes(new, old, repaired)
    if repaired:
        contrasts.append(shared_replies.contrast_repairs(new, old, repaired))

    arm_changed = _judge_of(old.run.arms[old_cell.arm]) != _judge_of(new.run.arms[new_cell.arm])
    return _CellPair(new, old, shared, contrasts, error_classes, arm_changed)


def _judge_of(arm: ArmFacts) -> tuple[object, ...]:
    return arm.fingerprint, arm.config, arm.files


def _primary(pairs: Sequence[_CellPair]) -> Contrast:
    """Choose by what was changed between the runs, and never by which way a rate went."""
    for pair in pairs:
        if pair.has_other_replies:
            return pair.contrasts[0]
    for pair in pairs:
        if pair.error_classes:
            return pair.contrasts[-1]
    for pair in pairs:
        if pair.arm_changed:
            return pair.contrasts[0]
    return pairs[0].contrasts[0]


def _movement(pair: _CellPair, family: Family) -> Movement:
    fixed = []
    broken = []
    for task, now, was in pair.shared:
        answer = ChangedAnswer(task, now.index, was.first.outcome, now.first.outcome, now.feedback)
        if now.first.passed and not was.first.passed:
            fixed.append(answer)
        if was.first.passed and not now.first.passed:
            broken.append(answer)

    return Movement(
        old=pair.old.cell,
        new=pair.new.cell,
        tasks=len(pair.new.tasks),
        same_replies=pair.same_replies,
        fixed=len(fixed) if pair.same_replies else None,
        broken=len(broken) if pair.same_replies else None,
        fixed_answers=fixed,
        broken_answers=broken,
        differences=[family.decide(contrast) for contrast in pair.contrasts],
        error_classes={name: family.decide(contrast) for name, contrast in pair.error_classes.items()},
        flips={contrast.measure: _flips(contrast) for contrast in pair.contrasts},
    )


def _flips(contrast: Contrast) -> dict[str, tuple[Count, Count]]:
    flips: dict[str, tuple[Count, Count]] = {}
    for task, now in contrast.new_counts.items():
        was = contrast.old_counts[task]
        if now.passed * was.total != was.passed * now.total:
            flips[task] = (was, now)
    return flips


def _cautions(old: Measured, new: Measured, common: int) -> Iterator[str]:
    if max(len(old.run.tasks), len(new.run.tasks)) > common:
        tasks = "1 task" if common == 1 else f"{common:,} tasks"
        yield f"The corpora differ. The comparison is over the {tasks} that both asked alike."
    if _model_of(old) != _model_of(new):
        yield "The model or its settings changed too, so a difference cannot be credited to a card or a toolchain."
    for side in (old, new):
        if side.run.prompt_unknown:
            yield f"The prompt of {side.name} is unknown, so any difference may come from what was asked."
        if side.run.failed_in is not None:
            yield (
                f"The tasks of {side.name} were selected because they failed in {side.run.failed_in}. "
                "Such tasks do better on a new draw by chance alone."
            )


def _partly_shared(pairs: Sequence[_CellPair]) -> Iterator[str]:
    for pair in pairs:
        if not pair.same_replies and not pair.has_other_replies:
            yield (
                "One run has the other's first replies and some more. They are tested as if they shared none, "
                "which makes a difference harder to show. Give both the same n."
            )
            return


def _model_of(side: Measured) -> tuple[object, ...]:
    return side.run.source, side.run.model, side.run.settings, _answering_models(side.scores)


def _answering_models(scores: ScoredSamples) -> set[str]:
    models: set[str] = set()
    for tasks in scores.values():
        models.update(sample.first.model for sample in all_samples(tasks))
    return models
