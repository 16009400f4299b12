"""From the problems of a Python benchmark to tasks for every language."""

import re
from collections import Counter
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any, NamedTuple

from coldpass.arms.arm import Arm
from coldpass.authoring.imports.python_problem import ARM, PythonProblem, Row, record
from coldpass.authoring.imports.suite import ImportedSuite, folder_name
from coldpass.authoring.imports.typing_rows import Typed, type_rows
from coldpass.authoring.imports.wording import neutral_wording
from coldpass.corpus.parse import Content
from coldpass.corpus.task_folder import NAME
from coldpass.corpus.write import task_file, vectors_file
from coldpass.judge.job import Job
from coldpass.progress import tracked
from coldpass.records.tasks import Function, NeutralTask, Vector
from coldpass.verdicts.pool import JudgePool

LEAST_SHARE_KEPT = 0.05
"""With fewer of its tests, the task is about values of any type, and little of it would be left."""
ORDER_SENTENCES = {
    "any": "The order of the result does not matter.",
    "set": "The order of the result does not matter, nor whether an item is repeated.",
}


class _Converted(NamedTuple):
    files: Content
    tests: int
    dropped: Counter[str]


def import_neutral(problems: Sequence[PythonProblem], pool: JudgePool, arm: Arm) -> ImportedSuite:
    def attempt(problem: PythonProblem) -> _Converted | str:
        try:
            return _convert(problem, pool, arm)
        except (ValueError, SyntaxError, RecursionError) as error:
            return str(error)

    suite = ImportedSuite(len(problems))
    threads = ThreadPoolExecutor(pool.size)
    try:
        results = tracked("import", len(problems), threads.map(attempt, problems))
        for problem, result in zip(problems, results, strict=True):
            if isinstance(result, str):
                suite.leave_out(problem.id, result)
            else:
                suite.add(folder_name(problem.id), result.files, problem.origin)
                suite.note_dropped(problem.id, result.tests, result.dropped)
    finally:
        threads.shutdown(cancel_futures=True)
    return suite


def _convert(problem: PythonProblem, pool: JudgePool, arm: Arm) -> _Converted:
    if problem.obstacle:
        raise ValueError(problem.obstacle)
    if not re.fullmatch(NAME, problem.entry):
        raise ValueError(f"not every language can name a function `{problem.entry}`")
    rows, dropped = record(problem, pool, arm)
    if not rows:
        raise ValueError("its tests make no call")
    tests = len(rows) + dropped.total()
    rows = [Row([*row.values[:-1], _result(problem, row.values[-1])], row.is_base) for row in rows]
    parameters = problem.parameters()[: len(rows[0].values) - 1]
    if any(len(row.values) != len(parameters) + 1 for row in rows):
        raise ValueError("its tests do not all give one number of arguments")
    names = [*(f"`{name}`" for name in parameters), "the result"]

    typed = type_rows(rows, names, widen=True)
    failing = _failing(problem, parameters, typed, pool, arm)
    if failing:  # Perhaps only because a type was widened.
        narrow = type_rows(rows, names, widen=False)
        narrow_failing = _failing(problem, parameters, narrow, pool, arm)
        if _has_base(typed, failing) or len(narrow.rows) - len(narrow_failing) > len(typed.rows) - len(failing):
            typed = narrow
            failing = narrow_failing
    if _has_base(typed, failing):
        raise ValueError("its own solution fails its original tests once each parameter has one type")

    dropped += typed.dropped
    dropped += Counter({"on which its own solution fails once each parameter has one type": len(failing)})
    typed = typed._replace(rows=[row for index, row in enumerate(typed.rows) if index not in failing])
    if len(typed.rows) < LEAST_SHARE_KEPT * tests or not any(row.is_base for row in typed.rows):
        reason, count = dropped.most_common(1)[0]
        raise ValueError(f"only {len(typed.rows):,} of its {tests:,} tests can be kept; there are {count:,} {reason}")
    return _Converted(_files(problem, _function(problem, parameters, typed), typed), tests, dropped)


def _has_base(typed: Typed, indexes: set[int]) -> bool:
    return any(typed.rows[index].is_base for index in indexes)


def _result(problem: PythonProblem, value: Any) -> Any:
    if problem.only_truth:
        return bool(value)
    if problem.order != "fixed" and isinstance(value, tuple | frozenset):
        return sorted(value, key=repr)
    return value


def _function(problem: PythonProblem, parameters: list[str], typed: Typed) -> Function:
    # Arms respell a parameter, so `n` and `N`, or `a_1` and `a1`, could become one name.
    names = [name.lower().strip("_") for name in parameters]
    distinct = {name.replace("_", "") for name in names}
    if len(distinct) < len(names) or not all(re.fullmatch(NAME, name) for name in names):
        names = [f"arg{position}" for position in range(1, len(names) + 1)]
    params = {name: str(kind) for name, kind in zip(names, typed.types[:-1], strict=True)}
    if problem.order != "fixed" and typed.types[-1].kind != "list":
        raise ValueError("its result may come in any order, but is not always a list")
    return Function(problem.entry, str(typed.types[-1]), params, order=problem.order)


def _reference(problem: PythonProblem) -> str:
    """The source's solution, with its result in the form that the task asks for."""
    if problem.only_truth:
        adapted = "bool(result)"
    elif problem.order != "fixed":
        adapted = "list(result)"
    else:
        return problem.solution
    entry = problem.entry
    return (
        f"{problem.solution.rstrip()}\n\n\n_original = {entry}\n\n\n"
        f"def {entry}(*args):\n    result = _original(*args)\n    return {adapted}\n"
    )


def _failing(problem: PythonProblem, parameters: list[str], typed: Typed, pool: JudgePool, arm: Arm) -> set[int]:
    """The rows that the source's solution fails when it is judged as any answer would be."""
    task = NeutralTask(
        id=problem.id,
        tier="S",
        category="",
        ticket="",
        functions=[_function(problem, parameters, typed)],
        vectors=[Vector(problem.entry, row.values[:-1], row.values[-1]) for row in typed.rows],
        tolerance=problem.tolerance,
        relative_tolerance=problem.relative_tolerance,
    )
    if not task.vectors:
        return set()
    verdict = pool.judge.verdict(Job(task, {"solution.py": _reference(problem)}, arm))
    if not verdict.results:
        raise ValueError(f"its own solution fails here: {verdict.feedback}")
    return {index for index, result in enumerate(verdict.results) if result.outcome != "pass"}


def _files(problem: PythonProblem, function: Function, typed: Typed) -> Content:
    kinds = {part.kind for kind in typed.types for part in kind.parts()}
    returns_text = any(part.kind == "str" for part in typed.types[-1].parts())
    ticket = neutral_wording(problem.description, problem.entry, has_tuples="tuple" in kinds, returns_text=returns_text)
    paragraphs = [ticket.strip()]
    if problem.order != "fixed":
        paragraphs.append(ORDER_SENTENCES[problem.order])
    if problem.context:
        paragraphs.append(f"For context, and not part of the answer's file:\n\n```{ARM}\n{problem.context}\n```")

    settings: dict[str, Any] = {"functions": [function]}
    if "float" in kinds:
        settings |= {"tolerance": problem.tolerance, "relative_tolerance": problem.relative_tolerance}
    return {
        "task.yaml": task_file(**labels(problem), **settings),
        "ticket.md": "\n\n".join(paragraphs).encode(errors="replace") + b"\n",
        "vectors.json": vectors_file({"args": row.values[:-1], "expect": row.values[-1]} for row in typed.rows),
        f"reference/{ARM}/solution.py": _reference(problem).encode(errors="replace"),
    }


def labels(problem: PythonProblem) -> dict[str, Any]:
    return {
        "tier": "S",
        "category": problem.category,
        "aliases": [problem.id, *problem.aliases],
        "source": problem.id,
        **problem.origin._asdict(),
        "prompt": problem.prompt or None,
    }
