"""One row for each attempt, and `attempts.csv`."""

import csv
from collections.abc import Iterable, Iterator
from typing import Any, TextIO

import msgspec

from coldpass.measures.samples import ScoredSamples
from coldpass.records.replies import Usage
from coldpass.records.runs import Run, Sample
from coldpass.report.text import one_line

COLUMNS = [
    *("task", "tier", "category", "cell", "arm", "variant", "sample", "attempt", "repair"),
    *("passed", "outcome", "error_class", "stacked", "fix_outcome", "stop", "model", "date"),
    *(f"{kind}_tokens" for kind in Usage.__struct_fields__),
    *("cost_usd", "reply_key"),
]


def rows(
    run: Run, scores: ScoredSamples, samples: Iterable[Sample], *, texts: bool = False
) -> Iterator[dict[str, Any]]:
    tasks, cells = {task.id: task for task in run.tasks}, {cell.name: cell for cell in run.cells}
    for sample in samples:
        task, cell, score = tasks[sample.task], cells[sample.cell], scores[sample.cell][sample.task][sample.index]
        for position, (attempt, mark) in enumerate(zip(sample.attempts, score.marks, strict=True), 1):
            fix, second = attempt.judgement.fix, position == 2
            row = [
                *(task.id, task.tier, task.category, cell.name, cell.arm, cell.variant, sample.index, position),
                run.repair if position > 1 else None,
                *(mark.passed, mark.outcome, mark.error_class, score.stacked if second else None),
                *(fix.verdict.outcome if fix else None, mark.stop, mark.model, mark.date),
                *msgspec.structs.astuple(mark.usage),
                *(mark.cost_usd, attempt.reply.key),
            ]
            more = {"reply": attempt.reply.text, "feedback": attempt.judgement.verdict.feedback} if texts else {}
            yield dict(zip(COLUMNS, row, strict=True)) | more


def write_csv(run: Run, scores: ScoredSamples, samples: Iterable[Sample], file: TextIO) -> None:
    writer = csv.writer(file, lineterminator="\n", quoting=csv.QUOTE_MINIMAL)
    writer.writerow(COLUMNS)
    writer.writerows(map(_field, row.values()) for row in rows(run, scores, samples))


def _field(value: object) -> object:
    """A spreadsheet takes a field that starts with one of these signs for a formula, even in quotes."""
    if not isinstance(value, str):
        return int(value) if isinstance(value, bool) else value
    text = one_line(value)
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text
