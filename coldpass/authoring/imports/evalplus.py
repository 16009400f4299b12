"""What EvalPlus adds to HumanEval and MBPP: many more inputs, and its own rules for comparing a result."""

from typing import Any

from coldpass.authoring.imports.python_problem import PythonProblem
from coldpass.authoring.imports.suite import UNKNOWN_ORIGIN, Origin
from coldpass.records.base import Record

# These are not in its files, but in its judge: evalplus/eval/, at version 0.3.1.
RELATIVE_TOLERANCE = 1e-7
FLOAT_TOLERANCE = 1e-6
COMPARED_AS_SETS = {f"Mbpp/{number}" for number in (2, 7, 111, 140, 232, 249, 579, 769)}
ONLY_NONE_OR_NOT = {"check_str", "text_match_three", "text_starta_endb"}
SEVERAL_RIGHT_RESULTS = {"HumanEval/32", "Mbpp/164", "Mbpp/295", "Mbpp/558", "Mbpp/581"}


class PlusFields(Record, frozen=True, kw_only=True):
    base_input: list[list[Any]] = []
    plus_input: list[list[Any]] | dict[str, Any] = []
    """It is an empty object where a problem has none."""
    atol: float = 0


def add_plus_tests(problem: PythonProblem, fields: PlusFields) -> None:
    problem.base_inputs = fields.base_input
    problem.extra_inputs = fields.plus_input if isinstance(fields.plus_input, list) else []
    problem.tolerance = fields.atol or FLOAT_TOLERANCE
    problem.relative_tolerance = RELATIVE_TOLERANCE
    if problem.origin != UNKNOWN_ORIGIN:
        licence = f"Apache-2.0 for EvalPlus's tests and solutions; {problem.origin.licence} for the rest"
        problem.origin = Origin(licence, f"{problem.origin.credit}; EvalPlus (evalplus/evalplus)")
    if problem.id in COMPARED_AS_SETS:
        problem.order = "set"
    if problem.id.startswith("Mbpp/") and problem.entry in ONLY_NONE_OR_NOT:
        problem.only_truth = True
    if problem.id in SEVERAL_RIGHT_RESULTS:
        problem.obstacle = "its source accepts more than one result"
