"""MBPP, in its full and its sanitized file, and MBPP+."""

import ast
from pathlib import Path
from typing import Any

from coldpass.authoring.imports.evalplus import PlusFields, add_plus_tests
from coldpass.authoring.imports.python_problem import PythonProblem
from coldpass.authoring.imports.reading import convert, distinct, entries
from coldpass.authoring.imports.suite import UNKNOWN_ORIGIN, Origin
from coldpass.records.base import Record

ORIGIN = Origin("CC-BY-4.0", "MBPP, by Google Research (google-research/google-research)")
_WHAT = "an MBPP problem (for HumanEval, use `coldpass import humaneval`)"


class MbppLine(Record, frozen=True):
    task_id: int | str
    code: str
    test_list: list[str]
    text: str = ""
    prompt: str = ""
    """The sanitized file's name for `text`."""
    test_setup_code: str = ""
    test_imports: list[str] = []
    challenge_test_list: list[str] = []


class MbppPlusLine(PlusFields, frozen=True, kw_only=True):
    task_id: str
    prompt: str
    entry_point: str
    canonical_solution: str
    assertion: str


def read_mbpp(path: Path) -> list[PythonProblem]:
    problems = []
    for place, entry in entries(path):
        if isinstance(entry, dict) and "base_input" in entry:
            problems.append((place, _plus_problem(convert(entry, MbppPlusLine, place, _WHAT))))
        else:
            problems.append((place, _plain_problem(convert(entry, MbppLine, place, _WHAT))))
    return distinct(path, problems)


def _problem(task_id: int | str, entry: str, solution: str, description: str) -> PythonProblem:
    number = str(task_id).removeprefix("Mbpp/")
    if not number.isdigit():
        return PythonProblem(str(task_id), "mbpp", UNKNOWN_ORIGIN, entry, solution, description)
    return PythonProblem(f"Mbpp/{number}", "mbpp", ORIGIN, entry, solution, description, aliases=[number])


def _plus_problem(line: MbppPlusLine) -> PythonProblem:
    description = line.prompt.strip().strip('"').strip()
    problem = _problem(line.task_id, line.entry_point, line.canonical_solution.lstrip("\n"), description)
    problem.prompt = line.prompt
    add_plus_tests(problem, line)
    # JSON has no tuples. The original assertions show where the inputs had them.
    examples = _literal_arguments(line.assertion, line.entry_point)
    problem.base_inputs = [_with_tuples_as_in(examples, args) for args in problem.base_inputs]
    problem.extra_inputs = [_with_tuples_as_in(examples, args) for args in problem.extra_inputs]
    if any(isinstance(value, complex | set) for args in examples for value in args):
        problem.obstacle = "it takes a complex number or a set, which no type stands for"
    return problem


def _literal_arguments(assertions: str, entry: str) -> list[list[Any]]:
    examples = []
    try:
        for node in ast.walk(ast.parse(assertions)):
            if _calls(node, entry):
                assert isinstance(node, ast.Call)
                examples.append([ast.literal_eval(argument) for argument in node.args])
    except (ValueError, SyntaxError):
        pass  # The examples before it still serve.
    return examples


def _with_tuples_as_in(examples: list[list[Any]], args: list[Any]) -> list[Any]:
    restored = []
    for position, value in enumerate(args):
        models = [example[position] for example in examples if position < len(example)]
        restored.append(_like(models, value))
    return restored


def _like(models: list[Any], value: Any) -> Any:
    """The value, with a tuple at each depth at which one of the models has a tuple."""
    if isinstance(value, dict):
        inner = [item for model in models if isinstance(model, dict) for item in model.values()]
        return {key: _like(inner, item) for key, item in value.items()}
    if not isinstance(value, list):
        return value
    inner = [item for model in models if isinstance(model, list | tuple) for item in model]
    items = [_like(inner, item) for item in value] if any(isinstance(i, list | tuple | dict) for i in inner) else value
    return tuple(items) if any(isinstance(model, tuple) for model in models) else items


def _plain_problem(line: MbppLine) -> PythonProblem:
    assertions = line.test_list + line.challenge_test_list
    # As in the benchmark's own prompt, an assertion shows what the function is to be like.
    description = "\n".join([(line.text or line.prompt).strip(), *assertions[:1]])
    solution = "\n".join([*line.test_imports, line.code.replace("\r\n", "\n")]) + "\n"
    problem = _problem(line.task_id, "", solution, description)
    problem.tests = "\n".join([line.test_setup_code, *assertions]) + "\n"
    try:
        tests = [ast.parse(assertion.strip()).body[0] for assertion in assertions]
        problem.entry = _tested_function(solution, tests)
        for test in tests:
            _adopt_comparison(problem, test)
    except (ValueError, SyntaxError, IndexError) as error:
        problem.obstacle = str(error)
    return problem


def _calls(node: ast.AST, function: str) -> bool:
    return isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.func.id == function


def _tested_function(solution: str, tests: list[ast.stmt]) -> str:
    defined = {node.name for node in ast.parse(solution).body if isinstance(node, ast.FunctionDef)}
    nodes = [node for test in tests for node in ast.walk(test)]
    called = sorted({name for name in defined for node in nodes if _calls(node, name)})
    if len(called) != 1:
        raise ValueError("its tests do not call exactly one of its solution's functions")
    return called[0]


def _adopt_comparison(problem: PythonProblem, statement: ast.stmt) -> None:
    """Raise ValueError for an assertion that more than one result would meet, in a way that no task can say."""
    if not isinstance(statement, ast.Assert):
        raise ValueError("one of its tests is not an assertion")
    entry = problem.entry
    match statement.test:
        case ast.Compare(left=call, ops=[ast.Eq() | ast.Is()]) if _calls(call, entry):
            return
        case ast.Compare(left=ast.Call(func=ast.Name(id="set"), args=[call]), ops=[ast.Eq()]) if _calls(call, entry):
            problem.order = "set"
        case ast.Compare(left=ast.Call(func=ast.Name(id="sorted"), args=[call]), ops=[ast.Eq()]) if _calls(call, entry):
            problem.order = "any"
        case ast.Call(func=ast.Attribute(attr="isclose"), args=[call, _], keywords=keywords) if _calls(call, entry):
            given = {keyword.arg: ast.literal_eval(keyword.value) for keyword in keywords}
            problem.tolerance = float(given.get("abs_tol", 0))
            problem.relative_tolerance = float(given.get("rel_tol", 1e-9))
            if not (0 <= problem.tolerance < 1 and 0 <= problem.relative_tolerance < 1):
                raise ValueError("its tolerance is not between 0 and 1")
        case ast.UnaryOp(op=ast.Not(), operand=call) | call if _calls(call, entry):
            problem.only_truth = True
        case _:
            raise ValueError("its tests check a property of the result, so more than one value is right")
