"""The chapter on project tasks: each check's result and time."""

from collections import defaultdict
from collections.abc import Iterator
from statistics import fmean

from coldpass.measures.samples import ScoredSamples
from coldpass.records.runs import Run
from coldpass.records.verdicts import Result
from coldpass.report.tables.table import Figure, Table
from coldpass.report.text import ABSENT


def checks(run: Run, scores: ScoredSamples) -> Iterator[Table]:
    yield Table(
        "Deterministic tasks",
        "A time is that of the first judging. No check follows a failed set-up or build.",
        ["Task", "Check", "Result", "Seconds", "Defect"],
        [
            [one.task.id, result.check, result.outcome, _seconds([result]), "" if at else one.task.defect]
            for one in run.deterministic
            for at, result in enumerate(one.verdict.results)
        ],
    )
    rows: list[list[str | Figure]] = []
    for task in run.tasks:
        defect = task.defect
        for cell, tasks in scores.items():
            by_name = defaultdict(list)
            for score in tasks.get(task.id, []):
                for result in score.checks:
                    by_name[result.check].append(result)
            for name, results in by_name.items():
                passed = Figure(f"{sum(result.outcome == 'pass' for result in results)}/{len(results)}")
                rows.append([task.id, cell, name, passed, _seconds(results), defect])
                defect = ""
        if defect:
            rows.append([task.id, ABSENT, "none ran", Figure(ABSENT), Figure(ABSENT), defect])
    note = "Of the first attempts that reached each check, with the mean time."
    yield Table("Generative tasks", note, ["Task", "Cell", "Check", "Passed", "Seconds", "Defect"], rows)


def _seconds(results: list[Result]) -> Figure:
    times = [result.seconds for result in results if result.seconds is not None]
    return Figure(f"{fmean(times):.1f}" if times else ABSENT)
