"""Work out a run's summary from its scores."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import combinations
from typing import get_args

import msgspec

from coldpass.measures import score as weighted
from coldpass.measures import stats
from coldpass.measures.measure import LABELS, MEASURES
from coldpass.measures.rates import count, difference, measures_of, rate, rounded
from coldpass.measures.samples import Mark, ScoredSample, ScoredSamples
from coldpass.measures.schema import (
    CellSummary,
    Checked,
    Difference,
    ErrorClass,
    Estimate,
    Place,
    Rate,
    Rates,
    Section,
    Summary,
    Tokens,
)
from coldpass.records.base import FORMAT
from coldpass.records.runs import Cell, Deterministic, Run
from coldpass.records.verdicts import Outcome

Tasks = dict[str, list[ScoredSample]]


def summarise(run: Run, scores: ScoredSamples) -> Summary:
    cells = {cell.name: _cell(run, cell, scores[cell.name]) for cell in run.cells}
    every = [score for tasks in scores.values() for samples in tasks.values() for score in samples]
    marks = [mark for score in every for mark in score.marks]
    ran = {score.task for score in every}
    failed = {score.task for score in every if not score.first.passed}
    passed = {score.task for score in every if score.green or score.fixed}
    arms = list(dict.fromkeys(cell.arm for cell in run.cells))
    frameworks = {*(arms if run.by_agent else ()), *(one.arm for one in run.deterministic)}
    pairs = combinations([cell.name for cell in run.cells if cell.without is None], 2)
    return Summary(
        format=FORMAT,
        provider=run.provider,
        model=run.model,
        settings=dict(sorted(run.settings.items())),
        answered_by=dict(sorted(Counter(mark.model for mark in marks).items())),
        first_reply=min((mark.date for mark in marks), default=""),
        last_reply=max((mark.date for mark in marks), default=""),
        agent=str(run.config.get("model", {}).get("command")) if run.by_agent and cells else None,
        frameworks={name: run.arms[name].version for name in sorted(frameworks)},
        suite=run.suite,
        suites=[suite.name for suite in run.suites],
        heldout=run.heldout,
        seal=run.seal,
        suite_size=run.suite_size,
        tasks=len(run.tasks),
        failed_in=run.failed_in,
        n=run.n,
        trial=run.trial,
        repair=run.repair,
        repair_rounds=run.repair_rounds,
        sandboxed=run.sandbox != "off",
        untried=run.untried,
        cells=cells,
        differences=_differences(run, scores),
        weights=run.weights,
        ratios=[found for pair in pairs if (found := weighted.ratio(run, scores, *pair))],
        sections={arm: ranked for arm in arms if (ranked := _sections(arm, cells, scores))},
        errors={arm: _errors(run, [score for score in every if cells[score.cell].arm == arm]) for arm in arms},
        always_passed=sorted(ran - failed),
        never_passed=sorted(ran - passed),
        deterministic={one.task.id: _checked(one) for one in run.deterministic},
        not_run=run.not_run,
        supplied=run.supplied,
        prompt_unknown=run.prompt_unknown,
    )


def _checked(one: Deterministic) -> Checked:
    checks = {result.check: result.outcome for result in one.verdict.results}
    return Checked(one.arm, one.verdict.outcome == "pass", checks, one.task.defect)


def tier_order(tier: str) -> tuple[int, str]:
    return ({"S": 0, "M": 1, "L": 2}.get(tier, 3), tier)


def _cell(run: Run, cell: Cell, tasks: Tasks) -> CellSummary:
    scores = [score for samples in tasks.values() for score in samples]
    marks = [mark for score in scores for mark in score.marks]
    tokens = Tokens(*(_total(getattr(mark.usage, kind) for mark in marks) for kind in Tokens.__struct_fields__))
    spent, green = _total([tokens.input, tokens.output]), sum(score.green for score in scores)
    prompts = _total(score.first.usage.input for score in scores)
    costs = [mark.cost_usd for mark in marks if mark.cost_usd is not None]
    suites = defaultdict(list)
    tiers = defaultdict(list)
    categories = defaultdict(list)
    for task in run.tasks:
        if task.id in tasks:
            suites[run.locate(task.id)[0]].append(tasks[task.id])
            tiers[task.tier].append(tasks[task.id])
            categories[task.category].append(tasks[task.id])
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
        refused=sum(mark.stop == "refusal" for mark in marks),
        cut_off=sum(mark.stop == "length" for mark in marks),
        tokens=tokens,
        unreported=sum(mark.usage.input is None or mark.usage.output is None for mark in marks),
        prompt_tokens=None if prompts is None else rounded(prompts / len(scores)),
        tokens_to_green=rounded(spent / green) if spent is not None and green else None,
        tokens_until_pass=_tokens_until_pass(scores),
        cost_usd=round(math.fsum(costs), 9) if marks and len(costs) == len(marks) else None,
        first_outcomes=_outcomes(score.first for score in scores),
        second_outcomes=_outcomes(mark for score in scores for mark in score.marks[1:2]),
        later_outcomes=_outcomes(mark for score in scores for mark in score.marks[2:]),
        pass_at_k=_pass_at_k(tasks, run.n),
        suites={name: _rates(run, cell, suites[name]) for name in sorted(suites)},
        tiers={tier: _rates(run, cell, tiers[tier]) for tier in sorted(tiers, key=tier_order)},
        categories={name: _rates(run, cell, categories[name]) for name in sorted(categories)},
        identical=[task for task in tasks if run.n > 1 and len({score.text_hash for score in tasks[task]}) == 1],
        safety=weighted.safety(run, cell, tasks),
        constructs=weighted.constructs(run, cell, tasks),
    )


def _rates(run: Run, cell: Cell, tasks: list[list[ScoredSample]]) -> Rates:
    measured = measures_of(run, cell) if tasks else []
    rates: dict[str, Rate | None] = {key: None for key, measure in MEASURES.items() if measure.attempt <= 2}
    for key in measured:
        rates[key] = rate(count(key, tasks))
    score = weighted.weighted_score(run, tasks) if tasks else None
    compiles = weighted.share_of(tasks, lambda one: one.compiled) if tasks else None
    return Rates(**rates, score=score, compiles=compiles)


def _tokens_until_pass(samples: list[ScoredSample]) -> float | None:
    passed = [sample for sample in samples if sample.green]
    usages = [mark.usage for sample in passed for mark in sample.marks]
    total = _total([usage.input for usage in usages] + [usage.output for usage in usages])
    return None if total is None else rounded(total / len(passed))


def _total(counts: Iterable[int | None]) -> int | None:
    """A sum with a part missing would pass for a smaller total."""
    listed = list(counts)
    return sum(filter(None, listed)) if listed and None not in listed else None


def _outcomes(marks: Iterable[Mark]) -> dict[Outcome, int]:
    counts = Counter(mark.outcome for mark in marks)
    return {outcome: counts[outcome] for outcome in get_args(Outcome) if outcome in counts}


def _pass_at_k(tasks: Tasks, n: int) -> dict[int, Estimate]:
    passed = [found.passed for found in count("pass_at_1", tasks.values())]
    intervals = enumerate(stats.pass_at_k(passed, n) if passed else (), 1)
    return {k: Estimate(value, rounded(low), rounded(high)) for k, (value, low, high) in intervals}


def _differences(run: Run, scores: ScoredSamples) -> list[Difference]:
    """Every pair, but for the cells of an ablation, which are set against their full card alone."""
    return [
        found
        for measure in LABELS
        for cell, other in combinations(
            [cell.name for cell in run.cells if cell.without is None and measure in measures_of(run, cell)], 2
        )
        if (found := difference(scores, measure, cell, other))
    ]


def _sections(arm: str, cells: dict[str, CellSummary], scores: ScoredSamples) -> list[Section]:
    full = next((name for name, cell in cells.items() if cell.arm == arm and cell.variant == "full"), None)
    headings = {name: cell.without for name, cell in cells.items() if cell.arm == arm and cell.without is not None}
    sections = []
    for name, heading in headings.items():
        if full and (effect := difference(scores, "pass_at_1", full, name, len(headings))):
            whole, rest = cells[full].prompt_tokens, cells[name].prompt_tokens
            sections.append(Section(heading, None if whole is None or rest is None else rounded(whole - rest), effect))
    return sorted(sections, key=lambda section: (-section.effect.difference, section.tokens or 0))


def _errors(run: Run, scores: list[ScoredSample]) -> list[ErrorClass]:
    groups = defaultdict(list)
    for score in scores:
        if not score.first.passed:
            groups[score.first.error_class or score.first.outcome].append(score)
    classes = []
    for name, failures in groups.items():
        tasks: Tasks = defaultdict(list)
        for score in failures:
            tasks[score.task].append(score)
        example = max(failures, key=lambda score: (score.passed_by(2), score.stacked))
        errors = [score.first.error for score in failures if score.first.error]
        repaired = run.repair != "off"
        healed_later = [score for score in failures if score.green and not score.passed_by(2)]
        classes.append(
            ErrorClass(
                name=name,
                toolchain=any(not error.own for error in errors),
                count=len(failures),
                tasks=sorted(tasks),
                cells=dict(Counter(score.cell for score in failures)),
                messages=dict(Counter(error.message for error in errors).most_common(5)),
                healed=rate(count("pass_at_2e", tasks.values())) if repaired else None,
                healed_later=len(healed_later) if run.most_attempts > 2 else None,
                stacked=sum(score.stacked for score in failures) if repaired else None,
                example=Place(example.task, example.cell, example.index),
            )
        )
    return sorted(classes, key=lambda found: (-found.stuck, -found.count, found.name))
