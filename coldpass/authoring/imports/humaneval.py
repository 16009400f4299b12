"""HumanEval and HumanEval+: as neutral tasks, or the plain one as native tasks with its own tests."""

import ast
import inspect
from collections.abc import Sequence
from pathlib import Path

from msgspec.structs import replace

from coldpass.arms.arm import Arm
from coldpass.authoring.imports.evalplus import PlusFields, add_plus_tests
from coldpass.authoring.imports.neutral_tasks import labels
from coldpass.authoring.imports.python_problem import ARM, PythonProblem
from coldpass.authoring.imports.reading import convert, distinct, entries
from coldpass.authoring.imports.suite import UNKNOWN_ORIGIN, ImportedSuite, Origin, folder_name
from coldpass.corpus.parse import Content
from coldpass.corpus.task_folder import TaskFolder
from coldpass.corpus.write import task_file
from coldpass.errors import Problem
from coldpass.judge.job import Job
from coldpass.progress import tracked
from coldpass.verdicts.pool import JudgePool

ORIGIN = Origin("MIT", "HumanEval, by OpenAI (openai/human-eval)")

_PLAIN = '''

def _plain(value):
    """The value without its class's own opinion on what it equals."""
    kind = type(value)
    if value is None or kind is bool:
        return value
    for scalar, exact in ((int, int.__int__), (float, float.__float__), (str, str.__str__)):
        if issubclass(kind, scalar):
            return exact(value)
    for group in (list, tuple, set, frozenset):
        if issubclass(kind, group):
            return group(map(_plain, group.__iter__(value)))
    if issubclass(kind, dict):
        return {_plain(key): _plain(item) for key, item in dict.items(value)}
    if hasattr(kind, "__iter__"):
        return map(_plain, value)
    from decimal import Decimal
    from fractions import Fraction

    return value if kind in (Decimal, Fraction, complex) else object() if value else range(0)


check(lambda *args, **keywords: _plain(ENTRY(*args, **keywords)))
'''


class HumanEvalLine(PlusFields, frozen=True, kw_only=True):
    task_id: str
    prompt: str
    entry_point: str
    canonical_solution: str
    test: str


def read_humaneval(path: Path, *, native: bool) -> list[PythonProblem]:
    problems = []
    for place, entry in entries(path):
        line = convert(entry, HumanEvalLine, place, "a HumanEval problem (for MBPP, use `coldpass import mbpp`)")
        if native and (line.base_input or line.plus_input):
            raise Problem(f"{place}: this is an EvalPlus file, whose extra tests are not Python code. Drop --native.")
        problem = PythonProblem(
            id=line.task_id,
            category="humaneval",
            origin=ORIGIN if line.task_id.startswith("HumanEval/") else UNKNOWN_ORIGIN,
            entry=line.entry_point,
            solution=line.prompt + line.canonical_solution,
            description="",
            prompt=line.prompt,
            tests=line.test,
        )
        if not native:
            _prepare_neutral(problem, line)
        problems.append((place, problem))
    return distinct(path, problems)


def _prepare_neutral(problem: PythonProblem, line: HumanEvalLine) -> None:
    try:
        problem.description = _docstring(problem)
        problem.context = _helpers(problem)
        if line.base_input or line.plus_input:
            add_plus_tests(problem, line)
        elif _checks_a_property(line.test):
            problem.obstacle = "its tests check a property of the result, so more than one value is right"
        problem.tests = f"{line.test}\ncheck({line.entry_point})\n"
    except (ValueError, SyntaxError) as error:
        problem.obstacle = str(error)


def _functions(program: str) -> list[ast.FunctionDef]:
    return [node for node in ast.parse(program).body if isinstance(node, ast.FunctionDef)]


def _docstring(problem: PythonProblem) -> str:
    """The ticket lacks Python's signature, since each arm shows its own. An import may stand before the text."""
    for function in _functions(problem.solution):
        for statement in function.body if function.name == problem.entry else ():
            match statement:
                case ast.Expr(value=ast.Constant(value=str(text))):
                    return inspect.cleandoc(text)
    raise ValueError("its prompt has no docstring")


def _helpers(problem: PythonProblem) -> str:
    """The functions that the prompt gives besides the one that it asks for."""
    shown = [function for function in _functions(problem.solution) if f"def {function.name}(" in problem.prompt]
    return "\n\n".join(ast.unparse(function) for function in shown if function.name != problem.entry)


def _checks_a_property(tests: str) -> bool:
    for node in ast.walk(ast.parse(tests)):
        match node:
            case ast.Assign(value=ast.Call(func=ast.Name(id="candidate"))):
                return True
    return False


def import_native(problems: Sequence[PythonProblem], pool: JudgePool, arm: Arm) -> ImportedSuite:
    suite = ImportedSuite(len(problems))
    work = []
    for problem in problems:
        try:
            files = _native_files(problem)
        except (ValueError, SyntaxError) as error:
            suite.leave_out(problem.id, error)
            continue
        task = TaskFolder("import", problem.id, files).load(signatures=True, draft=False)
        work.append(((problem, files), Job(replace(task, question=problem.id), {"solution.py": problem.solution}, arm)))
    for (problem, files), verdict in tracked("references", len(work), pool.verdicts(work)):
        if verdict.outcome == "pass":
            suite.add(folder_name(problem.id), files, problem.origin)
        else:
            suite.leave_out(problem.id, f"its own solution fails here: {verdict.feedback}")
    return suite


def _native_files(problem: PythonProblem) -> Content:
    ask = "Complete this function. Reply with the whole file, imports and helpers included, in one code block."
    # The tests may call a helper of the prompt, which a right answer need not repeat.
    tests = [problem.tests.rstrip(), _helpers_of_tests(problem), _PLAIN.replace("ENTRY", problem.entry)]
    return {
        "task.yaml": task_file(**labels(problem), defines=[problem.entry]),
        "ticket.md": f"{ask}\n\n```{ARM}\n{problem.prompt.strip()}\n```\n".encode(),
        "tests/solution.py": "\n".join(filter(None, tests)).encode(),
        f"reference/{ARM}/solution.py": problem.solution.encode(),
    }


def _helpers_of_tests(problem: PythonProblem) -> str:
    helpers = _helpers(problem)
    if not helpers:
        return ""
    imports = [node for node in ast.parse(problem.solution).body if isinstance(node, ast.Import | ast.ImportFrom)]
    return "\n".join(["", *map(ast.unparse, imports), helpers])
