"""The record of what moved between two runs. `compare`, `reproduce` and `rejudge` all make it."""

import msgspec

from coldpass.measures.schema import Difference, MeasureKey
from coldpass.measures.stats import Count
from coldpass.records.verdicts import Outcome


class ChangedAnswer(msgspec.Struct, frozen=True):
    """A first reply that both runs have, and that passes in only one of them."""

    task: str
    sample: int
    old: Outcome
    new: Outcome
    error: str
    """The start of the new feedback. It is empty for an answer that now passes."""


class Movement(msgspec.Struct, frozen=True):
    """What moved in one cell, over the tasks that both runs asked alike."""

    old: str
    new: str
    tasks: int
    same_replies: bool
    fixed: int | None
    broken: int | None
    """Both count first attempts, and are null unless the runs have the same first replies."""
    fixed_answers: list[ChangedAnswer]
    broken_answers: list[ChangedAnswer]
    """Both are also filled where the runs share only some of their first replies."""
    differences: list[Difference]
    """Each is new minus old."""
    error_classes: dict[str, Difference]
    """The difference in `healed`, for each class of the old run's errors."""
    flips: dict[MeasureKey, dict[str, tuple[Count, Count]]]
    """By task, the samples that passed and their total, then and now."""

    @property
    def name(self) -> str:
        return self.new if self.old == self.new else f"{self.old} → {self.new}"

    @property
    def first_attempts(self) -> Difference:
        return self.differences[0]


class Comparison(msgspec.Struct, frozen=True):
    cautions: list[str]
    cells: list[Movement]
    deterministic: dict[str, tuple[Outcome, Outcome]]
    """The outcome then and now, of each deterministic task where that changed."""
    broken_references: dict[str, str] = {}
    """The project tasks whose reference fails with the changed framework, each with the check. Only `rejudge` knows."""

    @property
    def broken_checks(self) -> list[str]:
        return [task for task, (was, _) in self.deterministic.items() if was == "pass"]

    @property
    def fixed_checks(self) -> list[str]:
        return [task for task, (_, now) in self.deterministic.items() if now == "pass"]

    @property
    def regression(self) -> bool:
        """Something that passed is broken, or pass@1 is worse on these tasks."""
        for cell in self.cells:
            if cell.broken_answers or cell.first_attempts.on_these_tasks == "worse":
                return True
        return bool(self.broken_checks or self.broken_references)
