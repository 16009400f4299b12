"""A project's published runs in their order, each set against the run before it."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from coldpass.hashing import hash_data
from coldpass.measures.compare.align import aligned
from coldpass.measures.compare.moved import moved
from coldpass.measures.compare.record import Comparison
from coldpass.measures.samples import Measured
from coldpass.measures.schema import Summary
from coldpass.records.runs import Cell, Run


class Point(NamedTuple):
    """A published run whose records hold."""

    date: str
    note: str
    measured: Measured
    summary: Summary

    @property
    def name(self) -> str:
        return self.measured.name

    @property
    def run(self) -> Run:
        return self.measured.run

    def asked(self, cell: Cell) -> str:
        """One hash over the tasks that the cell ran. Two rates stand on one scale only if it is the same."""
        questions = sorted(task.question for task in self.run.tasks if task.id not in cell.left_out)
        return hash_data([questions, self.run.prompt_unknown, self.run.failed_in])


class Step(NamedTuple):
    old: Measured
    new: Measured
    comparison: Comparison


def step_to(point: Point, earlier: Sequence[Point]) -> Step | None:
    if not earlier:
        return None
    old, new = aligned(_run_before(point, earlier).measured, point.measured)
    return Step(old, new, moved(old, new))


def _run_before(point: Point, earlier: Sequence[Point]) -> Point:
    """Take the last run that shares an arm and a task, of the same model if there is one."""
    questions = {task.question for task in point.run.tasks}
    of_other_model = None
    for other in reversed(earlier):
        shares_arm = bool(other.run.arms.keys() & point.run.arms.keys())
        shares_task = any(task.question in questions for task in other.run.tasks)
        if shares_arm and shares_task:
            if other.run.model == point.run.model:
                return other
            of_other_model = of_other_model or other
    return of_other_model or earlier[-1]


def never_passed(points: Sequence[Point]) -> dict[str, int]:
    """Give each task that no sample has passed as it was last asked, with the number of runs that asked it so."""
    latest = {}
    asked: Counter[str] = Counter()
    passed = set()
    for point in points:
        failed = set(point.summary.never_passed)
        for task in point.run.tasks:
            if all(task.id in cell.left_out for cell in point.run.cells):
                continue
            latest["/".join(point.run.locate(task.id))] = task.question
            asked[task.question] += 1
            if task.id not in failed:
                passed.add(task.question)
    return {name: asked[question] for name, question in sorted(latest.items()) if question not in passed}


class ErrorCounts(NamedTuple):
    """One arm's failed first attempts in one run."""

    run: str
    first_attempts: int
    classes: dict[str, int]


def errors_by_arm(points: Sequence[Point]) -> dict[str, list[ErrorCounts]]:
    by_arm = defaultdict(list)
    for point in points:
        for arm, classes in point.summary.errors.items():
            cells = [cell for cell in point.summary.cells.values() if cell.arm == arm]
            first_attempts = sum(cell.tasks for cell in cells) * point.run.n
            if first_attempts:
                counts = {error_class.name: error_class.count for error_class in classes}
                by_arm[arm].append(ErrorCounts(point.name, first_attempts, counts))
    return dict(by_arm)
