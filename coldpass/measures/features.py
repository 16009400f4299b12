"""Each cell's rate by feature, beside the baseline language's on the same tasks."""

from collections.abc import Mapping

from coldpass.measures.rates import count, rate
from coldpass.measures.samples import SamplesByTask
from coldpass.measures.schema import FeatureRate, Rate
from coldpass.records.runs import Cell, Run


def baseline_cell(run: Run) -> Cell | None:
    """A well-known language has no card. The first arm is usually the one under study, so it is the last choice."""
    others = [cell for cell in run.cells if cell.arm != run.cells[0].arm]
    if not others:
        return None
    for cell in [*others, run.cells[0]]:
        if cell.variant is None:
            return cell
    return next(cell for cell in others if cell.arm == others[-1].arm)


def feature_rates(run: Run, scores: Mapping[str, SamplesByTask]) -> list[FeatureRate]:
    baseline = baseline_cell(run)
    features = sorted({feature for task in run.tasks for feature in task.features})
    rates = []
    for cell in run.cells:
        beside = baseline.name if baseline and baseline.arm != cell.arm else None
        both_ran = [
            task for task in run.tasks if task.id in scores[cell.name] and task.id in scores[beside or cell.name]
        ]
        own = []
        for feature in features:
            tasks = [task.id for task in both_ran if feature in task.features]
            if tasks:
                theirs = _first_attempts(scores[beside], tasks) if beside else None
                own.append(
                    FeatureRate(
                        cell.name, feature, len(tasks), _first_attempts(scores[cell.name], tasks), beside, theirs
                    )
                )
        rates += sorted(own, key=_lead)
    return rates


def _first_attempts(samples: SamplesByTask, tasks: list[str]) -> Rate:
    measured = rate(count("pass_at_1", [samples[task] for task in tasks]))
    assert measured
    return measured


def _lead(row: FeatureRate) -> float:
    if row.baseline_pass_at_1 is None:
        return row.pass_at_1.rate
    return round(row.pass_at_1.rate - row.baseline_pass_at_1.rate, 6)
