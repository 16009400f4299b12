"""Without signatures: the function is found by its letters, and a rejection is told from a crash."""

import json
import re

import pytest

from coldpass.corpus.load import load_suite
from coldpass.project.load import load_arms
from judges import PROJECT, config, judge_with
from toolchains import required

FILES = {
    "suite.yaml": "signatures: false",
    "t/task.yaml": "{tier: S, category: t, functions: [{name: SafeDivide, params: {x: int, y: int}, returns: int}]}",
    "t/ticket.md": "Write SafeDivide.",
    "t/vectors.json": json.dumps([{"args": [8, 2], "expect": 4}, {"args": [8, 0], "rejects": True}]),
}
TASK = load_suite("s", {path: text.encode() for path, text in FILES.items()}).tasks["t"]


def csharp(body):
    return f"class Maths {{ public long SafeDivide(int a, int b) {{ {body} return a / b; }} }}"


def vera(requires, body="@Int.1 / @Int.0"):
    return f"public fn safe_divide(@Int, @Int -> @Int) requires({requires}) ensures(true) effects(pure) {{ {body} }}"


def python(line):
    return f"def SafeDivide(a, b):\n    {line}\n    return a // b"


QUICK = {
    "python": {
        python("pass"): "crash",
        python("if not b: raise ValueError('give a positive divisor')"): "rejected",
        python("if not b:\n        raise ValueError('b is zero')"): "named",
        python("assert b"): "rejected",
        python("if not b: SafeDivide(a, b)"): "stopped",
        python("if not b: bytes(1 << 40)"): "stopped",
        "class M:\n    @staticmethod\n    def safeDivide(a, b): return a // b": "crash",
    },
    "starlark": {python("if not b: fail('b is zero')"): "named", python("pass"): "crash"},
    "typescript": {
        "class M {\n  static safeDivide(a: number, b: number): number {\n if (!b) throw 0; return a / b; } }": "crash",
        "export function SafeDivide(a: number, b: number) { if (!b) throw 0; return a / b; }": "crash",
    },
}
SLOW = {
    "csharp": {
        csharp(""): "crash",
        csharp("if (b == 0) throw new DivideByZeroException();"): "rejected",
        csharp('if (b == 0) throw new ArgumentException("zero", nameof(b));'): "named",
        csharp("ArgumentOutOfRangeException.ThrowIfZero(b);"): "named",
        csharp('if (b < 0) throw new ArgumentException("b");'): "crash",
        csharp("_ = new List<int> { 1, 2 }[b - 1];"): "crash",
        csharp("if (b == 0) SafeDivide(a, b);"): "stopped",
    },
    "vera": {vera("@Int.0 != 0"): "named", vera("true"): "crash"},
    "go": {'func SafeDivide(a, b int32) int32 { if b == 0 { panic("b is 0") }; return a / b }': "named"},
    "rust": {"pub fn safe_divide(a: i32, b: i32) -> i32 { a / b }": "crash"},
}


def kind(result):
    if result.on_purpose:
        return "named" if result.names_parameter else "rejected"
    return "crash" if result.raised else "stopped" if result.outcome not in ("pass", "wrong") else result.outcome


@pytest.mark.parametrize("name", [*QUICK, *(pytest.param(name, marks=pytest.mark.slow) for name in SLOW)])
def test_what_becomes_of_a_zero_divisor(name):
    answers = (QUICK | SLOW)[name]
    with judge_with(required(name)) as judge:
        verdicts = {code: judge(f"```\n{code}\n```", TASK) for code in answers}
    assert {code: kind(verdict.results[1]) for code, verdict in verdicts.items()} == answers
    assert all(verdict.results[0].outcome == "pass" for verdict in verdicts.values())
    assert not any("[thrown]" in result.message for verdict in verdicts.values() for result in verdict.results)


@pytest.mark.slow
@pytest.mark.parametrize(("name", "code"), [("csharp", csharp("")), ("vera", vera("true"))])
def test_code_without_the_function_compiles_in_both_arms(name, code):
    with judge_with(required(name)) as judge:
        verdict = judge(f"```\n{code.replace('ivide', 'ull')}\n```", TASK)
    assert (verdict.compiled, verdict.outcome) == (True, "runtime_error")


@pytest.mark.parametrize(
    ("name", "construct", "used", "unused"),
    [
        ("vera", "requires", vera("@Int.0 != 0"), vera(" true ") + " -- requires(false)"),
        ("vera", "ensures", "  ensures(@Int.result > 0)", vera("false")),
        ("csharp", "guard clause", "if (b == 0)\n{\n  throw new E();", "// if (b == 0) throw new E();\nif (b) return;"),
    ],
)
def test_constructs(name, construct, used, unused):
    pattern = load_arms(PROJECT, config(), [name])[name].config.constructs[construct]
    assert (bool(re.search(pattern, used)), bool(re.search(pattern, unused))) == (True, False)
