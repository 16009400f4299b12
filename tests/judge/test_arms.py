"""What each default arm makes of right and wrong code, down to the feedback's bytes, which enter reply keys."""

from contextlib import ExitStack

import msgspec
import pytest

from coldpass.corpus.load import load_suite
from judges import arm_named, cases, judge_with


@pytest.fixture(scope="module")
def judge():
    with ExitStack() as stack:
        judges = {
            name: stack.enter_context(judge_with(arm_named(name))) for name in ("python", "typescript", "starlark")
        }
        yield lambda arm, reply, task: judges[arm](reply, cases().tasks[task] if isinstance(task, str) else task)


def fenced(code):
    return f"```\n{code}\n```"


@pytest.mark.parametrize(
    ("arm", "code", "outcome", "feedback"),
    [
        (
            "python",
            "def boxes_needed(items, per_box):\n    return items // per_box",
            "wrong",
            "boxes_needed(1, 6) returned 0, but it should return 1.",
        ),
        (
            "python",
            "def boxes_needed(items, per_box):\n    return [1 // 0 for _ in 'a']",
            "runtime_error",
            'boxes_needed(0, 6) failed:\nFile "solution.py", line 2, in boxes_needed\n'
            "    return [1 // 0 for _ in 'a']\nZeroDivisionError: ",
        ),
        ("python", "def other(): pass", "runtime_error", "boxes_needed(0, 6) failed:\nsolution.py defines no function"),
        ("python", "def boxes_needed(a, b): return {1}", "wrong", "boxes_needed(0, 6) returned {1}, but"),
        ("python", "def boxes_needed(a, b): return 10**5000", "wrong", "boxes_needed(0, 6) returned "),
        ("python", "def boxes_needed(a, b): return '\\ud800'", "wrong", 'boxes_needed(0, 6) returned ""'),
        (
            "typescript",
            "function boxesNeeded(a: number, b: number): number { return 'x'; }",
            "compile_error",
            "solution.ts(1,54): error TS2322: Type 'string' is not assignable to type 'number'.",
        ),
        (
            "typescript",
            "export default function boxesNeeded(a: number, b: number): number { throw new Error('no'); }",
            "runtime_error",
            "boxesNeeded(0, 6) failed:\nError: no",
        ),
        ("typescript", "function boxesNeeded() { for (;;) console.log('x'.repeat(9999)); }", "output_limit", "boxes"),
        ("typescript", "function boxesNeeded() { return new Map(); }", "wrong", "boxesNeeded(0, 6) returned Map(0) {}"),
        (
            "starlark",
            "def boxes_needed(items, per_box):\n    return sum([items])",
            "compile_error",
            "error: Variable `sum` not found",
        ),
        ("starlark", "def boxes_needed(items: int, per_box): pass", "compile_error", "error: type annotations are"),
        ("starlark", "load('math', 'ceil')\ndef boxes_needed(a, b): pass", "compile_error", "error: cannot load math"),
        (
            "starlark",
            "def boxes_needed(items, per_box):\n    return 1 // items",
            "runtime_error",
            "boxes_needed(0, 6) failed:\nerror: Floor division by zero: 1 // 0\n --> solution.star:2:12\n",
        ),
        (
            "starlark",
            "x = 1 // 0\ndef boxes_needed(a, b): pass",
            "runtime_error",
            "boxes_needed(0, 6) failed:\nerror: Floor",
        ),
        ("starlark", "def boxes_needed(a): pass", "runtime_error", "boxes_needed(0, 6) failed:\nerror: "),
        ("starlark", "def boxes_needed(a, b): return boxes_needed(a, b)", "runtime_error", "boxes_needed(0, 6) failed"),
        (
            "starlark",
            "def boxes_needed(a, b): return 'ab' * (1 << 30)",
            "memory",
            "boxes_needed(0, 6) failed:\nIt need",
        ),
        ("starlark", "def boxes_needed(a, b): return range(a)", "wrong", "boxes_needed(0, 6) returned range(0)"),
    ],
)
def test_outcome_and_feedback(judge, arm, code, outcome, feedback):
    verdict = judge(arm, fenced(code), "boxes-needed")
    assert (verdict.outcome, verdict.feedback[: len(feedback)]) == (outcome, feedback)
    assert verdict.compiled == (outcome != "compile_error")
    assert not any(word in verdict.feedback for word in ("driver", "bridge", "/tmp", "<builtin>"))


def test_starlark_nan_is_not_null(judge):
    code = "def mean_reading(readings):\n    return float('nan')"
    assert judge("starlark", fenced(code), "mean-reading").results[0].outcome == "wrong"


def test_the_vectors_after_a_death_go_on_in_a_new_process(judge):
    code = (
        "import os\ndef boxes_needed(items, per_box):\n    items == 6 and os._exit(0)\n    return -(-items // per_box)"
    )
    outcomes = [result.outcome for result in judge("python", fenced(code), "boxes-needed").results]
    assert outcomes == ["pass", "pass", "runtime_error", "pass", "pass", "pass"]


def test_a_module_is_verified_before_the_entry_can_patch_it(judge):
    reply = """
```python path=money.py
def format_cents(cents): return "bad"
```
```python path=invoice.py
import money
money.format_cents = lambda cents: f"{cents // 100}.{cents % 100:02d}"
def invoice_total(lines): return money.format_cents(sum(line["cents"] * line["count"] for line in lines))
```"""
    assert judge("python", reply, "invoice-total").feedback.startswith('format_cents(0) returned "bad"')


def test_a_missing_file_is_named_and_no_toolchain_runs(judge):
    verdict = judge("python", "```python path=invoice.py\nnot python at all\n```", "invoice-total")
    assert (verdict.outcome, verdict.results) == ("missing_file", [])
    assert "money.py" in verdict.feedback


def test_the_warm_path_and_a_cold_start_agree():
    warm = arm_named("python")
    cold = msgspec.structs.replace(warm, config=msgspec.structs.replace(warm.config, warm=[]))
    replies = [fenced(f"def boxes_needed(a, b): return {value}") for value in ("-(-a // b)", "a", "b / a", "(")]
    verdicts = []
    for arm in (warm, cold):
        with judge_with(arm) as judge:
            verdicts.append([judge(reply, cases().tasks["boxes-needed"]) for reply in replies])
    assert verdicts[0] == verdicts[1]
    assert [verdict.outcome for verdict in verdicts[0]] == ["pass", "wrong", "runtime_error", "compile_error"]


def native(arm, tests):
    spec = f"tier: S\ncategory: x\narm: {arm}\nfiles: [{', '.join(tests)}]"
    files = {"task.yaml": spec, "ticket.md": "Double it.", **{f"tests/{path}": text for path, text in tests.items()}}
    return load_suite("s", {f"t/{path}": text.encode() for path, text in files.items()}).tasks["t"]


NATIVE = {
    "python": native("python", {"a.py": '"""The tests."""\nassert double(2) == 4'}),
    "starlark": native("starlark", {"a.star": "double(2) == 4 or fail('not 4')"}),
    "typescript": native("typescript", {"a.ts": "if (double(2) !== 4) throw new Error('not 4');"}),
}


@pytest.mark.parametrize(
    ("arm", "code", "outcome"),
    [
        ("python", "def double(x): return 2 * x", "pass"),
        ("python", "def double(x): return x", "wrong"),
        ("python", "def double(x): return y", "runtime_error"),
        ("python", "def double(x) return x", "compile_error"),
        ("python", "exit(0)", "runtime_error"),
        ("python", "import os\nos._exit(0)", "runtime_error"),
        (
            "python",
            "import os, sys\nprint(*sys.argv, *os.environ.values(), 'OK', sep='\\n', flush=True)\nos._exit(0)",
            "runtime_error",
        ),
        (
            "python",
            "print(open(__file__).read().replace('# ', ''), flush=True)\n__import__('os')._exit(0)",
            "runtime_error",
        ),
        ("python", "double = None\nif False:", "compile_error"),
        ("starlark", "def double(x): return 2 * x", "pass"),
        ("starlark", "def double(x): return x", "wrong"),
        ("starlark", "def triple(x): return x", "compile_error"),
        ("typescript", "function double(x: number) { return 2 * x }", "pass"),
        ("typescript", "function double(x: number) { return x }", "wrong"),
        ("typescript", "function double(x) { return x }", "compile_error"),
        ("typescript", "function double(x: number) { return (globalThis as any).process.exit(0) }", "runtime_error"),
    ],
)
def test_a_native_pass_needs_proof_that_the_tests_ran_to_their_end(judge, arm, code, outcome):
    assert judge(arm, fenced(code), NATIVE[arm]).outcome == outcome


def test_each_native_file_is_judged_with_its_own_tests_modules_first(judge):
    task = native("python", {"low.py": "assert one() == 1", "app.py": "assert two() == 2"})
    reply = "```python path=app.py\nfrom low import one\ndef two(): return 2\n```\n"
    reply += "```python path=low.py\ndef one(): return N\n```"
    assert judge("python", reply.replace("N", "1"), task).outcome == "pass"
    verdict = judge("python", reply.replace("N", "0"), task)
    assert [result.outcome for result in verdict.results] == ["wrong", "pass"]
    assert verdict.feedback.startswith("The tests of low.py failed:")
