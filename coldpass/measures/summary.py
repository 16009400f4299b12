"""Work out a run's summary from its scored samples."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import combinations

from coldpass.measures import score
from coldpass.measures.cell_summary import summarise_cell
from coldpass.measures.differences import Contrast, Family, Side, common_tasks, contrast_cells, primary_cells
from coldpass.measures.features import feature_rates
from coldpass.measures.measure import FIRST, MEASURES
from coldpass.measures.rates import count, measures_of, rate
from coldpass.measures.samples import ScoredSample, ScoredSamples, all_marks, all_samples
from coldpass.measures.schema import CellSummary, Checked, ErrorClass, MeasureKey, Place, Ratio, Section, Summary
from coldpass.measures.stats import rounded
from coldpass.records.base import FORMAT
from coldpass.records.runs import Cell, Deterministic, Run

_MOST_MESSAGES = 5


def summarise(run: Run, scores: ScoredSamples) -> Summary:
    cells = {cell.name: summarise_cell(run, cell, scores[cell.name]) for cell in run.cells}
    samples = []
    samples_of_arm: dict[str, list[ScoredSample]] = defaultdict(list)
    for cell in run.cells:
        samples += all_samples(scores[cell.name])
        samples_of_arm[cell.arm] += all_samples(scores[cell.name])
    marks = all_marks(samples)
    ran = {sample.task for sample in samples}
    failed = {sample.task for sample in samples if not sample.first.passed}
    passed = {sample.task for sample in samples if sample.green or sample.fixed}

    pairs = list(_contrast_pairs(run, scores))
    ablations = list(_contrast_sections(run, scores))
    family = Family([*pairs, *ablations], _primary(run, pairs))
    return Summary(
        format=FORMAT,
        provider=run.provider,
        model=run.model,
        settings=dict(sorted(run.settings.items())),
        answered_by=dict(sorted(Counter(mark.model for mark in marks).items())),
        first_reply=min((mark.date for mark in marks), default=""),
        last_reply=max((mark.date for mark in marks), default=""),
        agent=_agent(run),
        frameworks=_frameworks(run),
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
        differences=[family.decide(contrast) for contrast in pairs],
        weights=run.weights,
        ratios=_ratios(run, scores),
        sections=_rank_sections(ablations, family, cells),
        errors={arm: _rank_errors(run, own) for arm, own in samples_of_arm.items()},
        features=feature_rates(run, scores),
        always_passed=sorted(ran - failed),
        never_passed=sorted(ran - passed),
        deterministic={checked.task.id: _checked(checked) for checked in run.deterministic},
        not_run=run.not_run,
        supplied=run.supplied,
        prompt_unknown=run.prompt_unknown,
        public=[suite.name for suite in run.suites if suite.public],
    )


def _agent(run: Run) -> str | None:
    if not run.by_agent or not run.cells:
        return None
    model = run.config.get("model", {})
    if "agent" in model:
        return f"{model['agent']} {model.get('version', '')}".rstrip()
    return str(model.get("command"))


def _frameworks(run: Run) -> dict[str, str]:
    arms = {checked.arm for checked in run.deterministic}
    if run.by_agent:
        arms.update(cell.arm for cell in run.cells)
    return {name: run.arms[name].version for name in sorted(arms)}


def _checked(checked: Deterministic) -> Checked:
    checks = {result.check: result.outcome for result in checked.verdict.results}
    return Checked(checked.arm, checked.verdict.outcome == "pass", checks, checked.task.defect)


def _ratios(run: Run, scores: ScoredSamples) -> list[Ratio]:
    ratios = []
    for cell, other in combinations(_whole_cards(run), 2):
        if ratio := score.ratio(run, scores, cell.name, other.name):
            ratios.append(ratio)
    return ratios


def _whole_cards(run: Run) -> list[Cell]:
    """List the cells but for those of an ablation, which are set against their full card alone."""
    return [cell for cell in run.cells if cell.without is None]


def _contrast(run: Run, scores: ScoredSamples, measure: MeasureKey, cell: Cell, other: Cell) -> Contrast | None:
    ours = Side(run, cell.name, scores[cell.name])
    theirs = Side(run, other.name, scores[other.name])
    if not common_tasks(ours, theirs):
        return None
    return contrast_cells(measure, ours, theirs)


def _contrast_pairs(run: Run, scores: ScoredSamples) -> Iterator[Contrast]:
    for measure in MEASURES:
        cells = [cell for cell in _whole_cards(run) if measure in measures_of(run, cell)]
        for cell, other in combinations(cells, 2):
            if contrast := _contrast(run, scores, measure, cell, other):
                yield contrast


def _contrast_sections(run: Run, scores: ScoredSamples) -> Iterator[Contrast]:
    full_cards = {cell.arm: cell for cell in run.cells if cell.variant == "full"}
    for cell in run.cells:
        if cell.without is None or cell.arm not in full_cards:
            continue
        if contrast := _contrast(run, scores, FIRST.key, full_cards[cell.arm], cell):
            yield contrast


def _primary(run: Run, pairs: list[Contrast]) -> Contrast | None:
    for contrast in pairs:
        if contrast.measure == FIRST.key and (contrast.new.cell, contrast.old.cell) == primary_cells(run.cells):
            return contrast
    return None


def _rank_sections(
    ablations: list[Contrast], family: Family, cells: dict[str, CellSummary]
) -> dict[str, list[Section]]:
    sections = defaultdict(list)
    for contrast in ablations:
        full = cells[contrast.new.cell]
        rest = cells[contrast.old.cell]
        tokens = None
        if full.prompt_tokens is not None and rest.prompt_tokens is not None:
            tokens = rounded(full.prompt_tokens - rest.prompt_tokens)
        sections[full.arm].append(Section(rest.without or "", tokens, family.decide(contrast)))
    for ranked in sections.values():
        ranked.sort(key=lambda section: (-section.effect.difference, section.tokens or 0))
    return dict(sections)


def _rank_errors(run: Run, samples: list[ScoredSample]) -> list[ErrorClass]:
    groups = defaultdict(list)
    for sample in samples:
        if not sample.first.passed:
            groups[sample.first.error_class or sample.first.outcome].append(sample)
    classes = [_error_class(run, name, failures) for name, failures in groups.items()]
    return sorted(classes, key=lambda error_class: (-error_class.stuck, -error_class.count, error_class.name))


def _error_class(run: Run, name: str, failures: list[ScoredSample]) -> ErrorClass:
    tasks = defaultdict(list)
    for sample in failures:
        tasks[sample.task].append(sample)
    example = max(failures, key=lambda sample: (sample.passed_by(2), sample.stacked))
    errors = [sample.first.error for sample in failures if sample.first.error]
    healed = None
    stacked = None
    if run.repair != "off":
        healed = rate(count("pass_at_2e", tasks.values()))
        stacked = sum(1 for sample in failures if sample.stacked)
    healed_later = None
    if run.most_attempts > 2:
        healed_later = sum(1 for sample in failures if sample.green and not sample.passed_by(2))
    return ErrorClass(
        name=name,
        toolchain=any(not error.own for error in errors),
        count=len(failures),
        tasks=sorted(tasks),
        cells=dict(Counter(sample.cell for sample in failures)),
        messages=dict(Counter(error.message for error in errors).most_common(_MOST_MESSAGES)),
        healed=healed,
        healed_later=healed_later,
        stacked=stacked,
        example=Place(example.task, example.cell, example.index),
    )
