"""A prompt must not lead a model into an error."""

import ast

import pytest

from coldpass.arms.render import signatures
from coldpass.records.tasks import Function, NeutralTask
from coldpass.runs.prompts import ticket_prompt
from judges import arm_named, cases, judge_with

FUNCTION = Function("f", "Span", {"from": "int", "new": "int"})
KEYWORDS = NeutralTask(
    id="t", tier="S", category="", ticket="Do.", functions=[FUNCTION], records={"Span": {"class": "int"}}
)


@pytest.mark.parametrize("name", ["python", "starlark"])
def test_a_keyword_is_no_parameter(name):
    (shown,) = signatures(arm_named(name), KEYWORDS).values()
    assert [one.arg for one in ast.parse(f"{shown} pass").body[-1].args.args] == ["from_", "new"]


def test_a_keyword_is_no_parameter_in_typescript():
    assert "f(from: number, new_: number)" in signatures(arm_named("typescript"), KEYWORDS)["solution.ts"]


def test_the_model_is_told_to_declare_records():
    told = {
        name for name, task in cases().tasks.items() if "do not exist yet" in ticket_prompt(task, arm_named("python"))
    }
    assert told == {name for name, task in cases().tasks.items() if task.records} != set()


def test_starlark_is_not_asked_for_a_keyword_that_it_lacks():
    assert "To reject, stop with an error." in ticket_prompt(cases().tasks["is-weekend"], arm_named("starlark"))


@pytest.mark.parametrize("line", ["from money import", "from .money import", "from . import money; from money import"])
def test_a_python_module_may_be_imported_either_way(line):
    files = cases().references["invoice-total"]["python"]
    reply = "".join(
        f"```python path={at}\n{code.replace('from money import', line)}```\n" for at, code in files.items()
    )
    with judge_with(arm_named("python")) as judge:
        assert judge(reply, cases().tasks["invoice-total"]).outcome == "pass"
