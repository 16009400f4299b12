"""Work out the figures of one cell."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import get_args

import msgspec

from coldpass.measures import score, stats
from coldpass.measures.measure import MEASURES
from coldpass.measures.rates import count, count_where, measures_of, rate
from coldpass.measures.samples import Mark, SamplesByTask, ScoredSample, all_marks, all_samples, is_one_text
from coldpass.measures.schema import CellSummary, Estimate, Rate, Rates, Tokens, tier_order
from coldpass.measures.stats import rounded
from coldpass.records.runs import Cell, Run
from coldpass.records.verdicts import Outcome


def summarise_cell(run: Run, cell: Cell, tasks: SamplesByTask) -> CellSummary:
    samples = all_samples(tasks)
    marks = all_marks(samples)
    second_attempts = []
    later_attempts = []
    for sample in samples:
        second_attempts += sample.marks[1:2]
        later_attempts += sample.marks[2:]

    suites = defaultdict(list)
    tiers = defaultdict(list)
    categories = defaultdict(list)
    for task in run.tasks:
        if task.id in tasks:
            suite, _ = run.locate(task.id)
            suites[suite].append(tasks[task.id])
            tiers[task.tier].append(tasks[task.id])
            categories[task.category].append(tasks[task.id])

    tokens = _tokens(marks)
    return CellSummary(
        **msgspec.structs.asdict(_rates(run, cell, list(tasks.values()))),
        arm=cell.arm,
        variant=cell.variant,
        card_hash=cell.card_hash,
        card_bytes=len(cell.card.encode()),
        without=cell.without,
        tasks=len(tasks),
        left_out=dict(sorted(cell.left_out.items())),
        attempts=len(marks),
        refused=sum(1 for mark in marks if mark.stop == "refusal"),
        cut_off=sum(1 for mark in marks if mark.stop == "length"),
        tokens=tokens,
        unreported=sum(1 for mark in marks if mark.usage.input is None or mark.usage.output is None),
        prompt_tokens=_prompt_tokens(samples),
        tokens_to_green=_tokens_to_green(tokens, samples),
        tokens_until_pass=_tokens_until_pass(samples),
        cost_usd=_cost(marks),
        first_outcomes=_outcomes(sample.first for sample in samples),
        second_outcomes=_outcomes(second_attempts),
        later_outcomes=_outcomes(later_attempts),
        pass_at_k=_pass_at_k(tasks, run.n),
        suites={name: _rates(run, cell, suites[name]) for name in sorted(suites)},
        tiers={tier: _rates(run, cell, tiers[tier]) for tier in sorted(tiers, key=tier_order)},
        categories={name: _rates(run, cell, categories[name]) for name in sorted(categories)},
        identical=[task for task in tasks if run.n > 1 and is_one_text(tasks[task])],
        safety=score.safety(run, cell, tasks),
        constructs=score.constructs(run, cell, tasks),
    )


def _rates(run: Run, cell: Cell, tasks: list[list[ScoredSample]]) -> Rates:
    # The keys of later rounds are written only where they are measured.
    rates: dict[str, Rate | None] = {key: None for key, measure in MEASURES.items() if measure.attempt <= 2}
    if not tasks:
        return Rates(**rates, score=None, compiles=None)
    for key in measures_of(run, cell):
        rates[key] = rate(count(key, tasks))
    compiles = rate(count_where(lambda sample: sample.compiled, tasks))
    return Rates(**rates, score=score.weighted_score(run, tasks), compiles=compiles)


def _tokens(marks: Sequence[Mark]) -> Tokens:
    return Tokens(
        input=_total(mark.usage.input for mark in marks),
        output=_total(mark.usage.output for mark in marks),
        cache_read=_total(mark.usage.cache_read for mark in marks),
        cache_write=_total(mark.usage.cache_write for mark in marks),
        reasoning=_total(mark.usage.reasoning for mark in marks),
    )


def _prompt_tokens(samples: Sequence[ScoredSample]) -> float | None:
    total = _total(sample.first.usage.input for sample in samples)
    if total is None:
        return None
    return rounded(total / len(samples))


def _tokens_to_green(tokens: Tokens, samples: Sequence[ScoredSample]) -> float | None:
    spent = _total([tokens.input, tokens.output])
    green = sum(1 for sample in samples if sample.green)
    if spent is None or not green:
        return None
    return rounded(spent / green)


def _tokens_until_pass(samples: Sequence[ScoredSample]) -> float | None:
    passed = [sample for sample in samples if sample.green]
    return _tokens_to_green(_tokens(all_marks(passed)), passed)


def _cost(marks: Sequence[Mark]) -> float | None:
    costs = [mark.cost_usd for mark in marks if mark.cost_usd is not None]
    if not marks or len(costs) < len(marks):
        return None
    return round(math.fsum(costs), 9)


def _total(counts: Iterable[int | None]) -> int | None:
    """Give None unless every part is known, since a sum with a part missing would pass for a smaller total."""
    parts = list(counts)
    if not parts or None in parts:
        return None
    return sum(part for part in parts if part is not None)


def _outcomes(marks: Iterable[Mark]) -> dict[Outcome, int]:
    counts = Counter(mark.outcome for mark in marks)
    return {outcome: counts[outcome] for outcome in get_args(Outcome) if outcome in counts}


def _pass_at_k(tasks: SamplesByTask, n: int) -> dict[int, Estimate]:
    if not tasks:
        return {}
    passed = [task.passed for task in count("pass_at_1", tasks.values())]
    estimates = {}
    for k, interval in enumerate(stats.pass_at_k(passed, n), 1):
        estimates[k] = Estimate(interval.value, rounded(interval.low), rounded(interval.high))
    return estimates
