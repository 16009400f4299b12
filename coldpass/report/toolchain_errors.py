"""The programs on which a toolchain itself broke, for its maker to fix."""

from collections.abc import Iterable
from typing import NamedTuple

from coldpass.records.files import Files
from coldpass.records.runs import Run, Sample


class Occurrence(NamedTuple):
    task: str
    cell: str
    sample: int
    attempt: int


class ToolchainBug(NamedTuple):
    arm: str
    error: str
    program: Files
    occurrences: list[Occurrence]
    """The attempts that gave this very program."""


def collect_toolchain_bugs(run: Run, samples: Iterable[Sample]) -> list[ToolchainBug]:
    """List the bugs by arm, the shortest program first."""
    arm_of = {cell.name: cell.arm for cell in run.cells}
    bugs: dict[tuple[object, ...], ToolchainBug] = {}
    for sample in samples:
        for number, attempt in enumerate(sample.attempts, 1):
            judgement = attempt.judgement
            if judgement.outcome != "toolchain_error":
                continue
            program = dict(sorted(judgement.candidate.items()))
            bug = ToolchainBug(arm_of[sample.cell], judgement.verdict.feedback, program, [])
            key = (bug.arm, bug.error, *program.items())
            bug = bugs.setdefault(key, bug)
            bug.occurrences.append(Occurrence(sample.task, sample.cell, sample.index, number))
    return sorted(bugs.values(), key=lambda bug: (bug.arm, _length(bug.program)))


def _length(program: Files) -> int:
    return sum(len(code) for code in program.values())
