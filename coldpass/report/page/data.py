"""The attempts' texts as JSON for report.html: one block for each task, which the page parses when it is opened."""

from collections.abc import Iterable, Iterator
from itertools import groupby

import markupsafe
import msgspec

from coldpass.records.files import Files
from coldpass.records.runs import Attempt, Run, Sample
from coldpass.records.verdicts import Result, Verdict
from coldpass.report.examples import file_diffs
from coldpass.report.text import dollars


class Texts(dict[str, int]):
    """Numbers each distinct text, so that a card or a ticket is written once however many prompts hold it."""

    def __missing__(self, text: str) -> int:
        return self.setdefault(text, len(self))


def cards_json(run: Run) -> markupsafe.Markup:
    return _script_json(_cards(run))


def task_blocks(run: Run, samples: Iterable[Sample]) -> Iterator[tuple[int, markupsafe.Markup]]:
    """Yield each task's position, and its attempts by cell and sample. Its texts are numbered after the cards."""
    cards = _cards(run)
    rows = {task.id: position for position, task in enumerate(run.tasks)}
    columns = {cell.name: position for position, cell in enumerate(run.cells)}
    for task, group in groupby(samples, lambda sample: sample.task):
        texts = Texts((card, number) for number, card in enumerate(cards))
        cells: list[list[object]] = [[] for _ in run.cells]
        for sample in group:
            cells[columns[sample.cell]].append(_attempts(sample, texts))
        yield rows[task], _script_json({"texts": list(texts)[len(cards) :], "cells": cells})


def _cards(run: Run) -> list[str]:
    return list(dict.fromkeys(cell.card for cell in run.cells))


def _attempts(sample: Sample, texts: Texts) -> list[dict[str, object]]:
    """Give each attempt. A repair that has code also has its diffs against the latest attempt that had some."""
    attempts: list[dict[str, object]] = []
    before: Files = {}
    for attempt in sample.attempts:
        fields = _attempt(attempt, texts)
        candidate = attempt.judgement.candidate
        if attempts and candidate:
            # An agent's candidate holds only the files that differ from its scaffold.
            scaffold = {path: file.text for path, file in attempt.reply.scaffold.items()}
            diffs = file_diffs(scaffold | before, scaffold | candidate)
            fields["diffs"] = [(path, texts["\n".join(lines)]) for path, lines in diffs.items()]
        before = candidate or before
        attempts.append(fields)
    return attempts


def _attempt(attempt: Attempt, texts: Texts) -> dict[str, object]:
    reply = attempt.reply
    judgement = attempt.judgement
    fields = {
        "prompt": [(message.role, texts[message.content]) for message in reply.request.messages],
        "thinking": texts[reply.thinking] if reply.thinking else None,
        "reply": texts[reply.text],
        "model": texts[reply.model],
        "date": reply.date,
        "stop": reply.stop_reason or reply.stop,
        "usage": reply.usage,
        "cost": None if reply.cost_usd is None else dollars(reply.cost_usd),
        **_judged(judgement.candidate, judgement.verdict, texts),
        "fix": _judged(judgement.fix.candidate, judgement.fix.verdict, texts) if judgement.fix else None,
    }
    return {name: value for name, value in fields.items() if value is not None}


def _judged(candidate: Files, verdict: Verdict, texts: Texts) -> dict[str, object]:
    passed = [result for result in verdict.results if result.outcome == "pass"]
    return {
        "files": [(path, texts[candidate[path]]) for path in sorted(candidate)],
        "outcome": verdict.outcome,
        "error": texts[verdict.feedback],
        "results": (len(passed), len(verdict.results)),
        "checks": [_check(result, texts) for result in verdict.results if result.check],
    }


def _check(result: Result, texts: Texts) -> dict[str, object]:
    return {"name": result.check, "outcome": result.outcome, "seconds": result.seconds, "output": texts[result.message]}


def _script_json(data: object) -> markupsafe.Markup:
    """Encode the data without any `<`, so that no text can end the script element that holds it."""
    return markupsafe.Markup(msgspec.json.encode(data).decode().replace("<", "\\u003c"))
