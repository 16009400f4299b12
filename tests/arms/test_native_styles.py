"""Hidden tests run as their author meant, in each usual style, and a task whose tests check nothing is refused."""

import json

import pytest
from msgspec.structs import replace

from coldpass.corpus.load import load_suite
from coldpass.corpus.text_mutants import text_mutants
from coldpass.errors import Problem
from coldpass.verdicts.jobs import reference_job
from coldpass.verdicts.native_probe import require_failing_tests, try_wrong_answers
from judges import arm_named, by_arm, for_arm, judge_by_name, judge_with, suite_at
from projects import REPOSITORY, Trial

CONTRACT = "requires(true) ensures(true) effects(pure)"
# Each has a helper named `check`, as tests often do. FACTOR is 2 in the right answer.
ANSWERS = {
    "python": "def check(x): return x\ndef _plain(x): return x\nlimit = 9\n"
    "def double(x): return min(limit, FACTOR * check(_plain(x)))",
    "starlark": "def check(x): return x\ndef double(x): return FACTOR * check(x)",
    "typescript": "import assert from 'node:assert';\nfunction check(x: number) { assert(x); return x; }\n"
    "export function double(x: number) { return FACTOR * check(x); }",
    "go": "func check(x int) int { return x }\nfunc double(x int) int { return FACTOR * check(x) }",
    "rust": "fn check(x: i64) -> i64 { x }\nfn double(x: i64) -> i64 { FACTOR * check(x) }",
    "csharp": "public static class S { public static long Double(long x) => FACTOR * x; }",
    "vera": f"private fn check(@Int -> @Int) {CONTRACT} {{ @Int.0 }}\n"
    f"public fn double(@Int -> @Int) {CONTRACT} {{ FACTOR * check(@Int.0) }}",
}
CASE = "import unittest\nclass Doubling(unittest.TestCase):\n"
HIDDEN = "using System.Diagnostics;\npublic class HiddenTests {{ public {} }}".format
LATER = "await Task.Delay(20); Debug.Assert(S.Double(2) == 4);"
STYLES = {
    "python": {
        "helpers of the same names": "def check(f): assert f(2) == 4\n_plain = None\nlimit = 0\ncheck(double)",
        "a function": "def test_it():\n    assert double(2) == 4",
        "a function that is called": "calls = []\ndef test_it(x=2):\n    calls.append(x)\n"
        "    assert double(sum(calls)) == 4\ntest_it()",
        "a function that only an uncalled one calls": "def test_it(): assert double(2) == 4\ndef main(): test_it()",
        "a class": "class TestIt:\n    def setup_method(self): self.x = 2\n"
        "    def test_it(self): assert double(self.x) == 4",
        "an import of the answer": "from solution import double\ndef test_it(): assert double(2) == 4",
        "a main guard": "if __name__ == '__main__':\n    assert double(2) == 4",
        "parametrize": "import pytest\n@pytest.mark.parametrize('x, y', [(0, 0), pytest.param(2, 4)])\n"
        "def test_it(x, y): assert double(x) == pytest.approx(y)",
        "a fixture, raises and skip": "import pytest, sys\n@pytest.fixture\ndef two(): yield 2\n"
        "@pytest.mark.skip(reason='no')\ndef test_not(): assert False\n"
        "def test_it(two):\n    with pytest.raises(ZeroDivisionError, match='zero'): 1 / (double(two) - 4)\n"
        "if __name__ == '__main__': sys.exit(pytest.main([__file__]))",
        "unittest": CASE + "    def test_it(self): self.assertEqual(double(2), 4)",
        "unittest.main and subTest": CASE + "    def test_it(self):\n"
        "        with self.subTest(): self.assertEqual(double(2), 4)\nunittest.main()",
        "unittest with a skip": CASE + "    @unittest.skip('no')\n    def test_a(self): self.fail()\n"
        "    def test_b(self): self.skipTest('no')\n    def test_c(self): self.assertEqual(double(2), 4)",
        "an async method": CASE + "    async def test_it(self): self.assertEqual(double(2), 4)",
        "an async case": CASE.replace("TestCase", "IsolatedAsyncioTestCase")
        + "    async def test_it(self): self.assertEqual(double(2), 4)",
        "an async test": "async def test_it(): assert double(2) == 4",
        "a coroutine that nothing awaits": "async def check(f): assert f(2) == 4\ncheck(double)",
        "an async function that nothing calls": "async def main(): assert double(2) == 4",
        "an async function that must not run": "async def boom(): raise OSError\nassert boom and double(2) == 4",
        "a mock": "from unittest import mock\n@mock.patch('solution.check')\n"
        "def test_it(fake):\n    fake.return_value = 1\n    assert double(5) == 2",
    },
    "starlark": {
        "a helper of the same name": "def check(f): f(2) == 4 or fail('check')\ncheck(double)",
        "a function": "def test_it():\n    double(2) == 4 or fail('no')",
    },
    "typescript": {
        "helpers of the same names": "import assert from 'node:assert';\n"
        "function check() { assert(double(2) === 4); }\ncheck();",
        "an import of the answer": "import { double } from './solution';\nif (double(2) !== 4) throw new Error();",
        "console.assert": "console.assert(double(2) === 4, 'no');",
        "a function": "export function testIt() { if (double(2) !== 4) throw new Error(); }",
        "an async function that nothing awaits": "async function main() {\n"
        "  await new Promise((done) => setTimeout(done, 20));\n  if (double(2) !== 4) throw new Error();\n}\nmain();",
        "an async function that nothing calls": "async function main() { if (double(2) !== 4) throw new Error(); }",
        "a promise that never settles": "(async () => { await new Promise((done) => double(2) === 4 && done(0)); })();",
        "a timer": "setTimeout(() => { if (double(2) !== 4) throw new Error(); }, 20);",
        "an exit code": "Promise.resolve().then(() => { process.exitCode = double(2) - 4; });",
        "node:test": "import test, { type TestContext } from 'node:test';\n"
        "import * as assert from 'node:assert/strict';\n"
        "test('a', () => {});\ntest('b', async (t: TestContext) => { await null; assert.equal(double(2), 4); });",
        "node:test's suites": "import {\n  describe,\n  it,\n} from 'node:test';\n"
        "import { equal } from 'node:assert';\n"
        "describe('a', () => { it('b', () => equal(double(2), 4)); });",
    },
    "go": {
        "a helper of the same name": 'import "testing"\nfunc check(t *testing.T) { if double(2) != 4 { t.Fail() } }\n'
        "func TestIt(t *testing.T) { t.Parallel(); check(t) }",
        "an example": 'import "fmt"\nfunc Example_double() {\n\tfmt.Println(double(2))\n\t// Output:\n\t// 4\n}',
    },
    "rust": {
        "a module with a helper": "#[cfg(test)] mod tests { use super::*; fn check() { assert_eq!(double(2), 4); }\n"
        "#[test] fn it() { if let Some(_) = Some(1) && true { check() } } }"
    },
    "csharp": {
        "async void": HIDDEN(f"static async void It() {{ {LATER} }}"),
        "an instance's ValueTask": HIDDEN(f"async ValueTask It() {{ {LATER} }}"),
        "a bool": HIDDEN("static bool It() => S.Double(2) == 4;"),
    },
    "vera": {
        "@Unit, and a helper of the same name": f"private fn check(@Bool -> @Unit) {CONTRACT} {{ assert(@Bool.0) }}\n"
        f"public fn test_it(@Unit -> @Unit) {CONTRACT} {{ check(double(2) == 4) }}"
    },
}


def files_of(name, tests, reference=None):
    file = arm_named(name).file_name("solution")
    described = json.dumps({"tier": "S", "category": "test", "arm": name})
    files = {"t/task.yaml": described, "t/ticket.md": "Double it.\n", f"t/tests/{file}": tests + "\n"}
    return files | ({f"t/reference/{name}/{file}": reference + "\n"} if reference else {})


def suite_of(*arguments):
    return load_suite("s", {path: text.encode() for path, text in files_of(*arguments).items()})


@pytest.fixture(scope="module")
def judge():
    with judge_by_name() as judge:
        yield lambda name, code, tests: judge(name, f"```\n{code}\n```", suite_of(name, tests).tasks["t"])


@by_arm(STYLES)
def test_the_right_answer_passes_and_a_wrong_one_fails(judge, name, case):
    right, wrong = (judge(name, ANSWERS[name].replace("FACTOR", factor), case) for factor in "23")
    assert (right.outcome, right.feedback) == ("pass", "")
    assert wrong.outcome in ("wrong", "runtime_error")
    assert wrong.compiled


@pytest.mark.parametrize(
    ("name", "code", "style"),
    [
        ("python", "import unittest\ndef double(x): raise unittest.SkipTest", "unittest"),
        ("python", "def double(x): exit(0)", "unittest"),
        ("python", "def double(x): exit(0)", "a function"),
        ("python", "def double(x): __import__('pytest').skip()", "a function"),
        ("typescript", "function double(x: number): number { return process.exit(0); }", "node:test"),
        ("typescript", "function double(x: number): number { return process.exit(0); }", "a timer"),
    ],
)
def test_an_answer_that_ends_the_tests_early_fails(judge, name, code, style):
    assert judge(name, code, STYLES[name][style]).outcome in ("wrong", "runtime_error")


def test_tests_read_an_answers_variable_as_it_is_now(judge):
    code = "count = 0\ndef bump():\n    global count\n    count += 1"
    assert judge("python", code, "bump()\nassert count == 1").outcome == "pass"


def test_the_feedback_of_node_test_has_no_time_or_path(judge):
    verdict = judge("typescript", ANSWERS["typescript"].replace("FACTOR", "3"), STYLES["typescript"]["node:test"])
    assert verdict.feedback.split("\n", 1)[1] == (
        'AssertionError: Expected values to be strictly equal:\n\n6 !== 4\n\nin the test "b"'
    )


@pytest.mark.slow
def test_rusts_tests_walk_a_hash_map_in_the_same_order_every_time(judge):
    code = "fn keys() -> Vec<u8> { (0..20).collect::<std::collections::HashSet<u8>>().into_iter().collect() }"
    first, second = (judge("rust", code, "#[test] fn it() { assert_eq!(keys(), []); }") for _ in range(2))
    assert (first.outcome, first.feedback) == ("wrong", second.feedback)


@pytest.mark.slow
@pytest.mark.parametrize(
    "style", ["def test_it(): CLAIM", "async def test_it(): CLAIM", "class TestIt:\n    def test_it(self): CLAIM"]
)
def test_djangos_runner_leaves_out_no_style(style):
    arm = arm_named("django")
    task = suite_at(REPOSITORY / "corpus/projects").tasks["django-new-project"]
    passing = "from django.test import TestCase\nclass Passing(TestCase):\n    def test_it(self): pass\n"
    outcomes = []
    with judge_with(arm) as judge:
        for claim in ("assert True", "assert False"):
            changed = replace(task, hidden={"hidden_tests.py": passing + style.replace("CLAIM", claim)})
            outcomes.append(judge.pool.judge.verdict(reference_job(changed, {}, arm)).outcome)
    assert outcomes == ["pass", "wrong"]


IDLE = {
    "python": "def check(f): assert f(2) == 4\ndouble",
    "starlark": "def check(): double(2) == 4 or fail()",
    "typescript": "double(2) === 4;",
    "go": 'import "testing"\nfunc TestIt(t *testing.T) { t.Log(double(2) == 4) }',
    "rust": "#[test] fn it() { double(2) == 4; }",
}


@pytest.mark.parametrize("name", [for_arm(name, id="idle") for name in IDLE])
def test_only_tests_that_check_nothing_are_refused(name):
    arm = arm_named(name)
    reference = ANSWERS[name].replace("FACTOR", "2")
    sound = suite_of(name, next(iter(STYLES[name].values())), reference)
    idle = suite_of(name, IDLE[name], reference)
    with judge_with(arm) as judge:
        (trial,) = try_wrong_answers(judge.pool, sound, sound.select(), {name: arm})
        assert trial.failed_one
        with pytest.raises(Problem, match=r"The tests of corpus/s/t pass each of \d+ wrong answers"):
            require_failing_tests(judge.pool, idle, idle.select(), {name: arm})


def test_without_a_reference_an_empty_answer_is_tried(capsys):
    arms = {"python": arm_named("python")}
    sound = suite_of("python", "assert double(2) == 4")
    idle = suite_of("python", "def check(): assert double(2) == 4")
    with judge_with(arms["python"]) as judge:
        require_failing_tests(judge.pool, sound, sound.select(), arms)
        assert "only an empty one was tried: t." in capsys.readouterr().err
        with pytest.raises(Problem, match="pass an empty answer"):
            require_failing_tests(judge.pool, idle, idle.select(), arms)


def test_comments_and_messages_are_not_changed():
    source = '"""1 + 2"""\n# return 3\n// 4 < 5\n/* true */ -- 6\nraise Error("7 + 8")\nx = y // 9\n'
    assert [(mutant.line, mutant.change) for mutant in text_mutants(source)] == [(6, "9  ->  10")]


def test_check_fails_on_idle_tests_and_names_what_is_respelt(tmp_path):
    trial = Trial(tmp_path / "project")
    files = files_of("python", IDLE["python"], "def double(x): return 2 * x")
    files |= {
        "d/task.yaml": "{tier: S, category: t, functions: [{name: delete, params: {x: int}, returns: int}]}",
        "d/ticket.md": "Give x.\n",
        "d/vectors.json": '[{"args": [1], "expect": 1}]',
    }
    for path, text in files.items():
        trial.write(f"corpus/s/{path}", text)
    said = trial.coldpass("check", "--suite", "s", "arm=[python,typescript]", ok=False)
    assert "corpus/s/d: typescript is asked for `delete_` for `delete`" in said
    assert "The tests of corpus/s/t pass each of" in said
    assert "Native tasks that pass wrong answers: 1." in said
