"""Two cells that have first replies in common, compared sample by sample."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from coldpass.measures import inference
from coldpass.measures.differences import Contrast, Side, are_copies
from coldpass.measures.measure import HEALED, MEASURES
from coldpass.measures.rates import counts_for
from coldpass.measures.samples import ScoredSample
from coldpass.measures.schema import Direction, MeasureKey
from coldpass.measures.stats import Count


class Pair(NamedTuple):
    """One sample, as each of two runs has it."""

    task: str
    new: ScoredSample
    old: ScoredSample


def pairs_of(new: Side, old: Side) -> Iterator[Pair]:
    """Yield the samples that both sides have. One side may have more of each task."""
    for task, samples in new.tasks.items():
        for now, was in zip(samples, old.tasks[task], strict=False):
            yield Pair(task, now, was)


def has_same_first_reply(pair: Pair) -> bool:
    return pair.new.first.reply_hash == pair.old.first.reply_hash


def contrast_shared(measure: MeasureKey, new: Side, old: Side) -> Contrast:
    """Compare a measure of two cells whose first replies are all the same."""
    pairs = list(pairs_of(new, old))
    contrast = _contrast(measure, new, old, pairs, lambda sample: counts_for(measure, sample))
    attempts = MEASURES[measure].attempt
    if all(_has_same_replies(pair, attempts) for pair in pairs):
        return contrast._replace(counted=_counted(measure, pairs))
    first_attempts_agree = all(pair.new.first.passed == pair.old.first.passed for pair in pairs)
    if attempts == 2 and first_attempts_agree and repaired_apart(new, old):
        return contrast._replace(label=HEALED)
    return contrast


def repaired_apart(new: Side, old: Side) -> list[Pair]:
    """List the first replies that failed in both runs, and got other feedback in each."""
    pairs = []
    for pair in pairs_of(new, old):
        if not has_same_first_reply(pair) or len(pair.new.marks) < 2 or len(pair.old.marks) < 2:
            continue
        if pair.new.marks[1].prompt_hash != pair.old.marks[1].prompt_hash:
            pairs.append(pair)
    return pairs


def contrast_repairs(new: Side, old: Side, pairs: Sequence[Pair]) -> Contrast:
    """Compare how many of these failures the first repair healed."""
    return _contrast(HEALED, new, old, pairs, lambda sample: sample.marks[1].passed)


def contrast_error_classes(new: Side, old: Side, pairs: Sequence[Pair]) -> dict[str, Contrast]:
    """Do the same for each class, the largest first. It is the old run's, since a reworded message changes it."""
    groups = defaultdict(list)
    for pair in pairs:
        groups[pair.old.first.error_class or pair.old.first.outcome].append(pair)
    contrasts = {}
    for name in sorted(groups, key=lambda name: (-len(groups[name]), name)):
        contrasts[name] = contrast_repairs(new, old, groups[name])
        # A class that holds every failure only repeats the test of them all.
        if len(groups) > 1:
            contrasts[name] = contrasts[name]._replace(label=f"healed: {name}")
    return contrasts


def _has_same_replies(pair: Pair, attempts: int) -> bool:
    """Say whether the two agree in each of the first `attempts` replies that both have."""
    marks = zip(pair.new.marks[:attempts], pair.old.marks[:attempts], strict=False)
    return all(now.reply_hash == was.reply_hash for now, was in marks)


def _counted(measure: MeasureKey, pairs: Sequence[Pair]) -> Direction | None:
    """Give the direction in which all changes go. Where they go both ways, only a test can weigh them."""
    changes = {(counts_for(measure, pair.old), counts_for(measure, pair.new)) for pair in pairs}
    gained = (False, True) in changes
    lost = (True, False) in changes
    if gained and lost:
        return None
    if gained:
        return "better"
    if lost:
        return "worse"
    return "not_shown"


def _contrast(
    measure: MeasureKey, new: Side, old: Side, pairs: Sequence[Pair], passes: Callable[[ScoredSample], bool]
) -> Contrast:
    by_task = defaultdict(list)
    for pair in pairs:
        by_task[pair.task].append(pair)

    new_counts = {}
    old_counts = {}
    gained = []
    lost = []
    for task, task_pairs in by_task.items():
        now = {pair.new.index for pair in task_pairs if passes(pair.new)}
        was = {pair.old.index for pair in task_pairs if passes(pair.old)}
        new_counts[task] = Count(len(now), len(task_pairs))
        old_counts[task] = Count(len(was), len(task_pairs))
        gained.append(len(now - was))
        lost.append(len(was - now))

    totals = [len(task_pairs) for task_pairs in by_task.values()]
    copies = are_copies(new, old, new_counts, old_counts)
    evidence = inference.paired_samples(gained, lost, totals, copies=copies)
    return Contrast(measure, new, old, new_counts, old_counts, evidence, copies, shared=True)
