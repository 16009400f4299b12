import json
import re
import subprocess

import pytest

from coldpass.arms.cards import cells_of
from coldpass.arms.render import signatures
from coldpass.arms.toolchain import expand, fill, find_words
from coldpass.corpus.load import load_suite
from coldpass.verdicts.jobs import reference_job
from judges import arm_named, judge_with, suite_at
from projects import REPOSITORY

pytestmark = pytest.mark.slow

CARD = (REPOSITORY / "cards/vera.md").read_text()


@pytest.fixture(scope="module")
def arm():
    return arm_named("vera", cpu_seconds=2)


@pytest.fixture(scope="module")
def judge(arm):
    with judge_with(arm) as judge:
        yield lambda code, task: judge(code if "```" in code else f"```vera\n{code}\n```", task)


def fn(head, body, requires="true", ensures="true", effects="pure", more="", visibility="public"):
    return f"{visibility} fn {head} requires({requires}) ensures({ensures}) {more} effects({effects}) {{ {body} }}\n"


def task_from(described, files):
    files = {"task.yaml": json.dumps({"tier": "S", "category": "test", **described}), "ticket.md": "Do it.\n", **files}
    return load_suite("suite", {f"task/{path}": text.encode() for path, text in files.items()}).tasks["task"]


def task_of(functions, vectors, records=None):
    return task_from({"functions": functions, "records": records or {}}, {"vectors.json": json.dumps(vectors)})


def native(tests):
    return task_from({"arm": "vera"}, {"tests/solution.vera": tests, "reference/vera/solution.vera": "-- None.\n"})


def function(name, takes, gives, **more):
    return {"name": name, "params": {"x": takes}, "returns": gives, **more}


HALF = task_of([function("half_of", "int", "int")], [{"args": [-2], "rejects": True}, {"args": [8], "expect": 4}])
HEAD = "half_of(@Int -> @Int)"
RIGHT = fn(HEAD, "@Int.0 / 2", "@Int.0 >= 0")


def when_negative(then, **options):
    return fn(HEAD, f"if @Int.0 < 0 then {{ {then} }} else {{ @Int.0 / 2 }}", **options)


def in_toolchain(arm, code):
    words = find_words(arm, REPOSITORY)
    env = {name: fill(str(value), words) for name, value in arm.config.env.items()}
    command = [*expand(arm.config.warm[:-1], words), "-c", code]
    return subprocess.run(command, env=env, capture_output=True, text=True, check=True).stdout.split()


def test_every_starter_task_has_a_reference_that_passes():
    arm, suite = arm_named("vera"), suite_at(REPOSITORY / "corpus/starter")
    with judge_with(arm) as judge:
        jobs = [(task.id, reference_job(task, suite.references[task.id]["vera"], arm)) for task in suite.tasks.values()]
        outcomes = {name: verdict.outcome for name, verdict in judge.pool.verdicts(jobs)}
    assert outcomes == dict.fromkeys(suite.tasks, "pass")


def test_the_warm_driver_has_one_thread_and_no_solver(arm):
    code = (
        "import driver, importlib.util, os; print(len(os.listdir('/proc/self/task')), importlib.util.find_spec('z3'))"
    )
    assert in_toolchain(arm, code) == ["1", "None"]


def test_each_type_goes_in_and_comes_back_within_each_other(arm, judge):
    inner = {
        "bool": True,
        "int": -(2**53 - 1),
        "float": -1.25e-300,
        "str": 'é "\\(1)" \0\n😀',
        "list[int]": [1, 2],
        "tuple[int, str, int]": [1, "a", 2],
        "map[bool]": {"z": True, "": False},
        "float?": 0.5,
        "Leaf": {"first": "a", "second": "b"},
    }
    fields = {f"list[{of}]": [value, value] for of, value in inner.items()}
    fields |= {f"map[{of}]": {"k": value} for of, value in inner.items() if of != "list[int]"}
    fields |= {f"{of}?": value for of, value in inner.items() if of != "float?"}
    fields |= {f"tuple[{', '.join(inner)}]": list(inner.values()), "map[list[str]?]": {"a": None, "b": []}}
    records = {"Leaf": {"first": "str", "second": "str"}, "All": {f"f{at}": of for at, of in enumerate(fields)}}
    value = {f"f{at}": value for at, value in enumerate(fields.values())}
    vectors = [{"args": [value], "expect": value}]
    task = task_from(
        {"functions": [function("same", "All", "All")], "records": records, "tolerance": 0},
        {"vectors.json": json.dumps(vectors)},
    )
    shown = signatures(arm, task)["solution.vera"]
    verdict = judge(f"{shown} requires(true) ensures(true) effects(pure) {{ @All.0 }}", task)
    assert (verdict.outcome, verdict.feedback) == ("pass", "")


def test_only_a_map_of_lists_is_lacking(arm, judge):
    def lacking(of):
        return arm.cannot_take(task_of([function("f", of, "int")], [{"args": [None], "expect": 1}]))

    assert lacking("list[map[list[str]]]?") == "the arm lacks map[list]"
    assert lacking("list[map[str]]?") is None
    verdict = judge(fn(HEAD, 'map_size(map_insert(map_new(), "a", [1]))'), HALF)
    assert verdict.outcome == "toolchain_error"
    assert "[E602]" in verdict.feedback
    assert "coldpass" not in verdict.feedback


def test_records_of_another_module_that_are_not_all_imported(judge):
    functions = [function("mark", "int", "Mark", module="marks"), function("row", "int", "list[Mark]", module="rows")]
    mark = {"at": {"n": 1}}
    vectors = [{"call": "mark", "args": [1], "expect": mark}, {"call": "row", "args": [1], "expect": [mark]}]
    marks = "public data Spot { Spot(Int) }\npublic data Mark { MakeMark(Spot) }\n"
    marks += fn("mark(@Int -> @Mark)", "MakeMark(Spot(@Int.0))")
    rows = "import marks(mark, Mark);\n" + fn("row(@Int -> @Array<Mark>)", "[mark(@Int.0)]")
    reply = f"```vera path=marks.vera\n{marks}```\n```vera path=rows.vera\n{rows}```"
    verdict = judge(reply, task_of(functions, vectors, {"Spot": {"n": "int"}, "Mark": {"at": "Spot"}}))
    assert (verdict.outcome, verdict.feedback) == ("pass", "")


ACCEPTED = {
    "private, with a main and names that the bridge uses": (
        "module halving;\nprivate data Own { JNull, JArray(Int), Ok, None }\n"
        + RIGHT.replace("public", "private")
        + fn("main(-> @Unit)", "IO.print(to_string(half_of(4)))", effects="<IO>")
        + "-- The end."
    ),
    "another spelling, and Nat": fn("halfOf(@Nat -> @Nat)", "@Nat.0 / 2"),
    "a refined type": "type Count = { @Int | @Int.0 >= 0 };\n" + fn("half_of(@Count -> @Count)", "@Count.0 / 2"),
    "Err": fn("half_of(@Int -> @Result<Nat, String>)", 'if @Int.0 < 0 then { Err("no") } else { Ok(@Int.0 / 2) }'),
    "throw": when_negative('throw("no")', effects="<Exn<String>>"),
    "assert": fn(HEAD, "assert(@Int.0 >= 0); @Int.0 / 2"),
}


@pytest.mark.parametrize("name", ACCEPTED)
def test_ways_to_answer_and_to_reject(judge, name):
    verdict = judge(ACCEPTED[name], HALF)
    assert (verdict.outcome, verdict.feedback) == ("pass", "")
    assert verdict.results[0].raised
    assert "coldpass" not in verdict.results[0].message


GROW = fn(
    "grow(@String -> @String)", 'string_concat(grow(string_concat(@String.0, "")), @String.0)', effects="<Diverge>"
)
NO_REJECTIONS = {
    "stack": (when_negative("1 + half_of(@Int.0)", effects="<Diverge>"), "runtime_error", "stack exhausted"),
    "roots": (GROW + when_negative('string_length(grow("a"))', effects="<Diverge>"), "runtime_error", "unreachable"),
    "measure": (when_negative("half_of(@Int.0 - 1)", more="decreases(@Int.0)"), "runtime_error", "failed to decrease"),
    "exit": (when_negative("IO.exit(1); 0", effects="<IO>"), "runtime_error", "exited early"),
    "time": (when_negative("half_of(@Int.0)", effects="<Diverge>"), "timeout", "did not finish"),
}


@pytest.mark.parametrize("name", NO_REJECTIONS)
def test_what_is_no_rejection(judge, name):
    code, outcome, words = NO_REJECTIONS[name]
    verdict = judge(code, HALF)
    after = outcome if outcome == "timeout" else "pass"
    assert [(result.outcome, result.raised) for result in verdict.results] == [(outcome, False), (after, False)]
    assert words in verdict.feedback


def test_running_out_of_memory_is_no_rejection():
    code = when_negative("array_length(array_range(0, 200000000))")
    with judge_with(arm_named("vera", cpu_seconds=30)) as judge:  # Filling memory takes seconds too.
        verdict = judge(f"```vera\n{code}\n```", HALF)
    assert [(result.outcome, result.raised) for result in verdict.results] == [("memory", False)] * 2
    assert "MB of memory" in verdict.feedback


def test_a_broken_contract_is_told_in_veras_words(judge):
    assert judge("\n" + fn(HEAD, "@Int.0 / 2", "@Int.0 > 8"), HALF).feedback == (
        "half_of(8) failed:\nError: Precondition violation in half_of(@Int -> @Int)\n  requires(@Int.0 > 8) failed\n"
        "Source backtrace:\n  in half_of  (solution.vera:2)"
    )


def test_values_that_json_cannot_hold_are_wrong_and_shown_exactly(judge):
    functions = [function("whole", "int", "int"), function("part", "int", "float?")]
    vectors = [{"call": "whole", "args": [1], "expect": 1}, {"call": "part", "args": [1], "expect": None}]
    code = fn("whole(@Int -> @Int)", "9007199254740993") + fn("part(@Int -> @Option<Float64>)", "Some(nan())")
    results = judge(code, task_of(functions, vectors)).results
    assert [(result.outcome, result.message) for result in results] == [("wrong", "9007199254740993"), ("wrong", "NaN")]


REFUSED = [
    (fn(HEAD, "@Int.1"), r"^\[E130\] Error at solution.vera, line 1, column \d+:\n(?s:.*)Fix:"),
    (fn(HEAD, "1").replace("public ", ""), "Missing visibility"),
    ("public fn half_of(@Int -> @Int) effects(pure) { 1 }", "Expected one of.*requires"),
    (fn(HEAD, "if true then { 1 } else if true then { 2 } else { 3 }"), r"^\[E0"),
    (fn(HEAD, "match 1 { _ -> 1, }"), r"^\[E0"),
    (fn(HEAD, "match Some(1) { Some(@Int) -> 1 }"), "exhaustive"),
    (fn(HEAD, 'string_length("a" + "b")'), r"^\[E14"),
    (fn(HEAD, 'string_length("ab"[0])'), r"^\[E16"),
    (fn(HEAD, "floor(@Int.0 * 2.0)"), r"^\[E14"),
    (fn(HEAD, "half_of(1)"), r"^\[E137\]"),
    (RIGHT + fn("abs(@Int -> @Int)", "1"), r"^\[E151\]"),
    (fn("third_of(@Int -> @Int)", "1"), "^solution.vera defines no function half_of.$"),
    (fn("half_of(@String -> @Int)", "1"), r"^solution.vera: half_of must have the types \(@Int -> @Int\).$"),
    (fn(HEAD, "coldpass_read_int(JNull)"), "coldpass_read_int"),
]


@pytest.mark.parametrize(("code", "pattern"), REFUSED, ids=range(len(REFUSED)))
def test_what_does_not_compile(judge, code, pattern):
    verdict = judge(code, HALF)
    assert verdict.outcome == "compile_error"
    assert re.search(pattern, verdict.feedback), verdict.feedback


@pytest.mark.parametrize(
    ("code", "outcome"),
    [
        (RIGHT + fn("own_test(-> @Unit)", "assert(false)"), "pass"),
        (fn(HEAD, "3"), "wrong"),
        (fn(HEAD, "4", "false"), "runtime_error"),
        (fn(HEAD, "IO.exit(0); 4", effects="<IO>"), "runtime_error"),
        (fn(HEAD, "true"), "compile_error"),
    ],
    ids=range(5),
)
def test_native_tests(judge, code, outcome):
    task = native(fn("halves(-> @Unit)", "let @Int = half_of(8); assert(@Int.0 == 4)", effects="<IO>"))
    assert judge(code, task).outcome == outcome


def test_a_native_test_that_returns_false_fails(judge):
    task = native(fn("halves(-> @Bool)", "half_of(8) == 4"))
    assert [judge(code, task).outcome for code in (RIGHT, fn(HEAD, "3"))] == ["pass", "wrong"]


def test_a_pattern_that_only_code_generation_refuses_is_the_toolchains_fault(judge):
    verdict = judge(fn(HEAD, "match Tuple(1, 2) { Tuple(_, @Int) -> @Int.0 }"), HALF)
    assert verdict.outcome == "toolchain_error"
    assert "WildcardPattern" in verdict.feedback


def test_every_builtin_is_reserved(arm):
    builtins = in_toolchain(arm, "from vera.environment import TypeEnv; print(*TypeEnv().functions)")
    assert set(builtins) <= set(arm.config.reserved)


def test_the_examples_of_the_card(judge):
    blocks = re.findall(r"(?ms)^```vera\n(.*?)^```", CARD)
    assert 2 * len(blocks) == CARD.count("```")
    declarations = [block for block in blocks if block.startswith(("public", "private"))]
    claims = [re.findall(r"(?m)^-- (.+)" if block in declarations else ".+", block) for block in blocks]
    assert all(claims)
    asserts = "".join(f"assert({claim});\n" for block in claims for claim in block)
    verdict = judge("\n".join(declarations), native(fn("examples(-> @Unit)", f"{asserts}()")))
    assert (verdict.outcome, verdict.feedback) == ("pass", "")


def test_the_builtins_of_the_card_exist(arm):
    named = set(re.findall(r"`([a-z]+(?:_[a-z]+)+|min|max|abs|clamp|sqrt|pow|floor|ceil|round)[`(]", CARD))
    assert len(named) > 40
    assert named <= set(in_toolchain(arm, "from vera.environment import TypeEnv; print(*TypeEnv().functions)"))


def test_the_minimal_card_holds_the_core(arm):
    (cell,) = cells_of(REPOSITORY, arm, ["minimal"], [])
    assert re.findall(r"(?m)^## (.+)", cell.card) == ["Functions", "Slots", "Expressions"]
