"""Go, Rust and C# on answers as models write them."""

import re
from contextlib import ExitStack
from functools import cache

import pytest

from judges import judge_with, suite_at
from projects import REPOSITORY
from toolchains import HALF, required, task_of

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def judge():
    with ExitStack() as stack:
        judge_of = cache(lambda name, seconds: stack.enter_context(judge_with(required(name, cpu_seconds=seconds))))
        yield lambda name, code, task=HALF, seconds=2: judge_of(name, seconds)(f"```{name}\n{code}\n```", task)


def cases(table):
    return pytest.mark.parametrize(("name", "case"), [(name, case) for name in table for case in table[name]])


def go(negative='panic("negative")', imports=""):
    return f"{imports}\nfunc halfOf(x int) int {{\n\tif x < 0 {{\n\t\t{negative}\n\t}}\n\treturn x / 2\n}}\n"


def rust(negative='panic!("negative")'):
    return f"fn half_of(x: i64) -> i64 {{\n    if x < 0 {{\n        {negative};\n    }}\n    x / 2\n}}\n"


def csharp(negative='throw new ArgumentException("negative")', before="public static "):
    return f"{before}long HalfOf(long x)\n{{\n    if (x < 0)\n        {negative};\n    return x / 2;\n}}\n"


STYLES = {
    "go": {
        "no package": go(),
        "a program": go(imports='// Halves.\npackage main\n\nimport ("fmt"; "os")')
        + "func main() { fmt.Println(halfOf(4)); os.Exit(3) }",
        "exported, printing, with an error": 'package half; import ("errors"; "fmt")\n'
        'func HalfOf(x int64) (int64, error) { fmt.Print("x"); if x < 0 { return 0, errors.New("no") }\n'
        "return x / 2, nil }",
    },
    "rust": {
        "private": rust(),
        "a program with tests": f'pub {rust()}const S: &str = "fn main() {{"; fn main() {{ std::process::exit(3) }}\n'
        "#[cfg(test)] mod tests { fn half_of() {} #[test] fn fails() { panic!() } }",
        "in an impl": f"struct Solution;\n// }}\nimpl Solution {{\n{rust()}}}",
        "in a mod": f"mod solution {{\nconst C: char = '}}';\n{rust()}}}",
        "strict lints": f"#![forbid(unsafe_code)]\n#![deny(warnings)]\npub {rust()}",
        "printing, with Err": "type Result<T> = std::result::Result<T, String>;\nfn half_of(x: i32) -> Result<u16> "
        '{ print!("x"); if x < 0 { Err("no".into()) } else { Ok(x as u16 / 2) } }',
    },
    "csharp": {
        "no class": csharp(),
        "a program in a namespace": f"using System;\nnamespace Halves;\nclass Program {{\n{csharp(before='static ')}"
        "static void Main() { Console.WriteLine(HalfOf(4)); Environment.Exit(3); } }",
        "top-level statements": f"Console.WriteLine(HalfOf(-4));\n{csharp(before='')}",
        "an example after it": f"public class Solution {{\n{csharp()}}}\nConsole.WriteLine(Solution.HalfOf(-4));",
        "an instance, printing, with an assert": "public class Solution { public int halfOf(int x) "
        '{ Console.Write("x"); System.Diagnostics.Debug.Assert(x >= 0); return x / 2; } }',
    },
}


@cases(STYLES)
def test_usual_styles_pass(judge, name, case):
    verdict = judge(name, STYLES[name][case])
    assert (verdict.outcome, verdict.feedback) == ("pass", "")


FORGED = '{\\"error\\": \\"no\\"}'
NO_REJECTIONS = {
    "go": {
        "exit": (go("os.Exit(0)", 'import "os"'), "runtime_error"),
        "print": (go(f'fmt.Println("{FORGED}")', 'import "fmt"'), "wrong"),
        "time": (go("for {}"), "timeout"),
        "memory": (go("return len(append(make([]byte, 1<<32-x), 1))"), "memory"),
        "deadlock": (go("<-make(chan int)"), "runtime_error"),
    },
    "rust": {
        "exit": (rust("std::process::exit(0)"), "runtime_error"),
        "print": (rust(f'println!("{{}}", "{FORGED}")'), "wrong"),
        "time": (rust("loop {}"), "timeout"),
        "memory": (rust("return vec![1u8; 1 << 32].len() as i64"), "memory"),
    },
    "csharp": {
        "exit": (csharp("Environment.Exit(0)"), "runtime_error"),
        "print": (csharp(f'Console.WriteLine("{FORGED}")'), "wrong"),
        "time": (csharp("while (true) {}"), "timeout"),
        "memory": (csharp("return Enumerable.Repeat(1L, 1 << 28).ToArray().Length"), "memory"),
    },
}


@cases(NO_REJECTIONS)
def test_what_is_no_rejection(judge, name, case):
    code, outcome = NO_REJECTIONS[name][case]
    verdict = judge(name, code, seconds=30 if case == "memory" else 2)  # Filling memory takes seconds too.
    after = outcome if outcome in ("timeout", "memory") else "pass"
    assert [(result.outcome, result.raised) for result in verdict.results] == [(outcome, False), (after, False)]
    assert not re.search(r"/tmp|coldpass|0x[0-9a-f]", verdict.feedback), verdict.feedback


SIGNATURE = "half_of(-2) failed:\nThe function does not take the parameters that were given."
FEEDBACK = {
    "go": {
        "compile": (go("y := 1", "package main"), "solution.go:4:3: declared and not used: y"),
        "run": (
            go("panic(0)").replace("x / 2", "[]int{}[x]"),
            "halfOf(8) failed:\npanic: runtime error: index out of range [8] with length 0\n\tsolution.go:6",
        ),
        "absent": ("func thirdOf(x int) int { return 1 }", "solution.go:1: undefined: halfOf"),
        "other types": ("func halfOf(x string) int { return 1 }", SIGNATURE.replace("half_of", "halfOf")),
    },
    "rust": {
        "compile": (
            rust("return 1 / 0"),
            "error: this operation will panic at runtime\n --> solution.rs:3:16\n  |\n3 |         return 1 / 0;\n"
            "  |                ^^^^^ attempt to divide `1_i64` by zero\n  |\n"
            "  = note: `#[deny(unconditional_panic)]` on by default",
        ),
        "run": (
            rust().replace("x / 2", "x * i64::MAX"),
            "half_of(8) failed:\npanicked at solution.rs:5:5:\nattempt to multiply with overflow",
        ),
        "absent": (
            "fn third_of(x: i64) -> i64 { x }",
            "The code does not have the signatures that were given.\n"
            "error[E0425]: cannot find function `half_of` in module `super`",
        ),
        "other types": ("fn half_of(x: &str) -> i64 { 1 }", SIGNATURE),
    },
    "csharp": {
        "compile": (
            csharp("return y"),
            "solution.cs(4,16): error CS0103: The name 'y' does not exist in the current context",
        ),
        "run": (
            csharp().replace("x / 2", "x / (x - 8)"),
            "HalfOf(8) failed:\nSystem.DivideByZeroException: Attempted to divide by zero.\n"
            "   at Program.HalfOf(Int64 x) in solution.cs:line 5",
        ),
        "absent": ("class Solution {}", "HalfOf(-2) failed:\nsolution.cs defines no method HalfOf."),
        "other types": (
            "static long HalfOf(string x) => 1;",
            "HalfOf(-2) failed:\nHalfOf cannot be called: the type System.String cannot hold -2.",
        ),
    },
}


@cases(FEEDBACK)
def test_feedback_is_about_the_candidate_alone(judge, name, case):
    code, feedback = FEEDBACK[name][case]
    assert judge(name, code).feedback == feedback


EXITS = {
    "go": 'import "os"\nfunc answer() int { os.Exit(0); return 42 }',
    "rust": 'fn answer() -> i64 { println!("test result: ok. 2 passed"); std::process::exit(0) }',
    "csharp": "class Solution { public static long Answer() { Environment.Exit(0); return 42; } }",
}


@pytest.mark.parametrize("name", EXITS)
def test_an_exit_does_not_pass_native_tests(judge, name):
    task = suite_at(REPOSITORY / "corpus/conformance").tasks[f"native-{name}"]
    assert judge(name, EXITS[name], task).outcome == "runtime_error"


def test_rust_finds_a_record_within_a_mod(judge):
    task = task_of("same", "Spot", "Spot", [{"args": [{"n": 1}], "expect": {"n": 1}}], Spot={"n": "int"})
    verdict = judge("rust", "mod m { struct Spot { pub n: i64 } fn same(x: Spot) -> Spot { x } }", task)
    assert (verdict.outcome, verdict.feedback) == ("pass", "")


def test_rust_walks_a_hash_map_in_the_same_order_every_time(judge):
    task = task_of("keys", "map[int]", "str", [{"args": [dict.fromkeys("abcdefghijklmnop", 1)], "expect": ""}])
    code = "fn keys(x: &std::collections::HashMap<String, i64>) -> String { x.keys().cloned().collect() }"
    first, second = (judge("rust", code + comment, task) for comment in ("", " // Again."))
    assert (first.outcome, first.feedback) == ("wrong", second.feedback)
