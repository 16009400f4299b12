"""One row for each attempt, and `attempts.csv`."""

import csv
from collections.abc import Iterable, Iterator
from typing import Any, TextIO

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
    tasks = {task.id: task for task in run.tasks}
    cells = {cell.name: cell for cell in run.cells}
    for sample in samples:
        task = tasks[sample.task]
        cell = cells[sample.cell]
        scored = scores[sample.cell][sample.task][sample.index]
        for number, attempt in enumerate(sample.attempts, 1):
            mark = scored.marks[number - 1]
            fix = attempt.judgement.fix
            row = {
                "task": task.id,
                "tier": task.tier,
                "category": task.category,
                "cell": cell.name,
                "arm": cell.arm,
                "variant": cell.variant,
                "sample": sample.index,
                "attempt": number,
                "repair": run.repair if number > 1 else None,
                "passed": mark.passed,
                "outcome": mark.outcome,
                "error_class": mark.error_class,
                "stacked": scored.stacked if number == 2 else None,
                "fix_outcome": fix.verdict.outcome if fix else None,
                "stop": mark.stop,
                "model": mark.model,
                "date": mark.date,
                "input_tokens": mark.usage.input,
                "output_tokens": mark.usage.output,
                "cache_read_tokens": mark.usage.cache_read,
                "cache_write_tokens": mark.usage.cache_write,
                "reasoning_tokens": mark.usage.reasoning,
                "cost_usd": mark.cost_usd,
                "reply_key": attempt.reply.key,
            }
            if texts:
                row["reply"] = attempt.reply.text
                row["feedback"] = attempt.judgement.verdict.feedback
            yield row


def write_csv(run: Run, scores: ScoredSamples, samples: Iterable[Sample], file: TextIO) -> None:
    writer = csv.writer(file, lineterminator="\n", quoting=csv.QUOTE_MINIMAL)
    writer.writerow(COLUMNS)
    for row in rows(run, scores, samples):
        writer.writerow([as_field(row[column]) for column in COLUMNS])


def as_field(value: object) -> object:
    if isinstance(value, bool):
        return 1 if value else 0
    if not isinstance(value, str):
        return value
    text = one_line(value)
    # A spreadsheet takes a field that starts with one of these signs for a formula, even in quotes.
    if text.lstrip().startswith(("=", "+", "-", "@")):
        return f"'{text}"
    return text
