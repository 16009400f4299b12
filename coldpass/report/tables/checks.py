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
        defect = checked.task.defect
        for result in checked.verdict.results:
            rows.append([checked.task.id, result.check, result.outcome, _seconds([result]), defect])
            defect = ""
    note = "A time is that of the first judging. No check follows a failed set-up or build."
    yield Table("Deterministic tasks", note, ["Task", "Check", "Result", "Seconds", "Defect"], rows)

    rows = []
    for task in run.tasks:
        rows += _generative_rows(task, scores)
    note = "Of the first attempts that reached each check, with the mean time."
    yield Table("Generative tasks", note, ["Task", "Cell", "Check", "Passed", "Seconds", "Defect"], rows)


def _generative_rows(task: TaskFacts, scores: ScoredSamples) -> Iterator[Row]:
    """Yield a row for each cell and check. The task's defect stands in the first."""
    defect = task.defect
    for cell, tasks in scores.items():
        for name, results in _results_by_check(tasks.get(task.id, [])).items():
            passed = sum(1 for result in results if result.outcome == "pass")
            yield [task.id, cell, name, Figure(f"{passed}/{len(results)}"), _seconds(results), defect]
            defect = ""
    if defect:
        yield [task.id, ABSENT, "none ran", Figure(ABSENT), Figure(ABSENT), defect]


def _results_by_check(samples: Sequence[ScoredSample]) -> dict[str, list[Result]]:
    results = defaultdict(list)
    for sample in samples:
        for result in sample.checks:
            results[result.check].append(result)
    return results


def _seconds(results: list[Result]) -> Figure:
    times = [result.seconds for result in results if result.seconds is not None]
    return Figure(f"{fmean(times):.1f}" if times else ABSENT)
