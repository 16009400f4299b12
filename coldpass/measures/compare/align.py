"""Name two runs' tasks alike, although only one of them may have several suites."""

from msgspec.structs import replace

from coldpass.measures.samples import Measured
from coldpass.records.runs import TaskFacts


def aligned(old: Measured, new: Measured) -> tuple[Measured, Measured]:
    """If either run calls its tasks `SUITE/ID`, both then do."""
    if len(old.run.suites) == len(new.run.suites) == 1:
        return old, new
    return _qualified(old), _qualified(new)


def _qualified(side: Measured) -> Measured:
    def full_name(task: str) -> str:
        return "/".join(side.run.locate(task))

    def renamed(task: TaskFacts) -> TaskFacts:
        return replace(task, id=full_name(task.id))

    run = replace(
        side.run,
        tasks=[renamed(task) for task in side.run.tasks],
        deterministic=[replace(judged, task=renamed(judged.task)) for judged in side.run.deterministic],
    )
    scores = {}
    for cell, tasks in side.scores.items():
        scores[cell] = {full_name(task): samples for task, samples in tasks.items()}
    return Measured(side.name, run, scores)
