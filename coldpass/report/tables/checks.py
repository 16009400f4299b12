"""The chapter on project tasks: each check's result and time."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from statistics import fmean

from coldpass.measures.samples import ScoredSample, ScoredSamples
from coldpass.records.runs import Run, TaskFacts
from coldpass.records.verdicts import Result
from coldpass.report.tables.table import Figure, Row, Table
from coldpass.report.text import ABSENT


def checks(run: Run, scores: ScoredSamples) -> Iterator[Table]:
    rows: list[Row] = []
    for checked in run.deterministic:
        for result in checked.verdict.results:
            rows.append([checked.task.id, result.check, result.outcome, _seconds([result])])
    note = "A time is that of the first judging. No check follows a failed set-up or build."
    yield Table("Deterministic tasks", note, ["Task", "Check", "Result", "Seconds"], rows)

    rows = []
    for task in run.tasks:
        rows += _generative_rows(task, scores)
    note = "Of the first attempts that reached each check, with the mean time."
    yield Table("Generative tasks", note, ["Task", "Cell", "Check", "Passed", "Seconds"], rows)

    rows = [[task.id, task.defect] for task in run.covered if task.defect]
    note = "Each was written to catch a defect that its author had met. These are not findings of this run."
    yield Table("Why these tasks exist", note, ["Task", "Written to catch"], rows)


def failed_checks(run: Run) -> Iterator[tuple[str, Result]]:
    """Yield each check that a deterministic task failed, after the task's id."""
    for checked in run.deterministic:
        for result in checked.verdict.results:
            if result.outcome != "pass":
                yield checked.task.id, result


def _generative_rows(task: TaskFacts, scores: ScoredSamples) -> Iterator[Row]:
    for cell, tasks in scores.items():
        for name, results in _results_by_check(tasks.get(task.id, [])).items():
            passed = sum(1 for result in results if result.outcome == "pass")
            yield [task.id, cell, name, Figure(f"{passed}/{len(results)}"), _seconds(results)]


def _results_by_check(samples: Sequence[ScoredSample]) -> dict[str, list[Result]]:
    results = defaultdict(list)
    for sample in samples:
        for result in sample.checks:
            results[result.check].append(result)
    return results


def _seconds(results: list[Result]) -> Figure:
    times = [result.seconds for result in results if result.seconds is not None]
    return Figure(f"{fmean(times):.1f}" if times else ABSENT)
