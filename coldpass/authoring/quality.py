"""Whether a task's vectors can tell a solution from a guess. Nothing is run."""

import json
import re
from collections.abc import Iterator
from typing import Any

from coldpass.judge.compare import is_expected
from coldpass.records.tasks import NeutralTask, Vector

FEWEST_VECTORS = 8
MOST_SHOWN = 1 / 3
"""The share of a task's vectors that its ticket may seem to show. A rule that names its constants looks like that."""
FEWEST_MUTANTS_CAUGHT = 0.85
"""In one task. Some mutants behave as the reference does, and in a short one each weighs several points."""


def stock_answer_that_passes(task: NeutralTask) -> str | None:
    """An answer that needs no thought, and that passes all the vectors of some function."""
    for function in task.functions:
        vectors = [vector for vector in task.vectors if vector.call == function.name]
        good = [vector for vector in vectors if not vector.rejects]
        if not good:
            return f"{function.name} may reject everything"
        if all(is_expected(good[0].expect, vector, task) for vector in good):
            return f"{function.name} may return a constant"
        for position, name in enumerate(function.params):
            if all(is_expected(vector.args[position], vector, task) for vector in good):
                return f"{function.name} may return {name} unchanged"
    return None


def gives_vectors_away(task: NeutralTask) -> bool:
    return len(shown_vectors(task)) > MOST_SHOWN * len(task.vectors)


def shown_vectors(task: NeutralTask) -> list[Vector]:
    """Those whose arguments, and after them whose result, all stand within two lines of the ticket."""
    lines = task.ticket.lower().split("\n")
    passages = [f"{line} {following}" for line, following in zip(lines, [*lines[1:], ""], strict=True)]
    shown = []
    for vector in task.vectors:
        arguments = list(_words(vector.args))
        result = list(_words(vector.expect))
        if arguments and result and any(_in_order([*arguments, *result], passage) for passage in passages):
            shown.append(vector)
    return shown


def _words(value: Any) -> Iterator[str]:
    if isinstance(value, dict):
        yield from _words(list(value.values()))
    elif isinstance(value, list):
        for item in value:
            yield from _words(item)
    elif isinstance(value, str):
        if value.strip():
            yield json.dumps(value.lower(), ensure_ascii=False)[1:-1]
    elif value is not None:
        yield json.dumps(value).removesuffix(".0")


def _in_order(words: list[str], passage: str) -> bool:
    position = 0
    for word in words:
        match = word in passage and re.compile(rf"(?<!\w){re.escape(word)}(?!\w)").search(passage, position)
        if not match:
            return False
        position = match.end()
    return True
