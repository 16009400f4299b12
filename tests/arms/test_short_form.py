"""Arms that give only their syntax, judged by their real toolchains."""

import random

import pytest
from msgspec.structs import replace

from coldpass.arms.derived import echo
from coldpass.arms.derived.literals import Speller
from coldpass.arms.derived.syntax import spell
from coldpass.arms.modules import modules_of
from coldpass.arms.render import signatures
from coldpass.corpus.load import load_suite
from coldpass.corpus.seal import read_suite
from coldpass.corpus.types import LARGEST_INT, parse_type
from coldpass.errors import Problem
from coldpass.judge.job import Job
from coldpass.records.tasks import Function, Vector
from coldpass.runs.prompts import ticket_prompt
from judges import cases, judge_with
from projects import REPOSITORY
from short_form import FILES, PLAIN, from_text, plain, short_arm
from toolchains import HALF, task_of

REAL = [pytest.param(name, marks=pytest.mark.slow) for name in FILES]


def bundled(name):
    return load_suite(name, read_suite(REPOSITORY, name))


@pytest.mark.parametrize("name", ["koto", "jsonnet"])
def test_the_arm_has_at_most_thirty_plain_lines(name):
    lines = FILES[name].read_text().splitlines()
    assert len(lines) <= 30
    assert max(map(len, lines)) <= 120
    assert not list(FILES[name].parents[2].glob(f"arms/{name}"))


def seeded_type(chance, depth=3):
    if not depth or chance.random() < 0.2:
        return chance.choice(["bool", "int", "float", "str", *echo.RECORDS])
    inner = seeded_type(chance, depth - 1)
    optional = f"{inner.rstrip('?')}?"
    return chance.choice([f"list[{inner}]", f"map[{inner}]", f"tuple[{inner}, {seeded_type(chance, 1)}]", optional])


def seeded(wanted, chance):
    match wanted.kind:
        case "bool":
            return chance.random() < 0.5
        case "int":
            return chance.randint(-LARGEST_INT, LARGEST_INT) >> chance.choice([0, 20, 50])
        case "float":
            return chance.uniform(-1, 1) * 10.0 ** chance.randint(-30, 30)
        case "str":
            # Up to the last plane that holds letters. Jsonnet 0.18 misreads its own source beyond that.
            ranges = [(0, 0x7F)] * 4 + [(0x80, 0xD7FF), (0x10000, 0x3FFFF)]
            return "".join(chr(chance.randint(*chance.choice(ranges))) for _ in range(chance.randint(0, 12)))
        case "optional":
            return None if chance.random() < 0.3 else seeded(wanted.items[0], chance)
        case "tuple":
            return [seeded(member, chance) for member in wanted.items]
        case "record":
            return {name: seeded(field, chance) for name, field in wanted.fields.items()}
    items = [seeded(wanted.items[0], chance) for _ in range(chance.randint(0, 3))]
    if wanted.kind == "list":
        return items
    return {seeded(parse_type("str", {}), chance): item for item in items}


@pytest.mark.parametrize("name", ["plain", *REAL])
def test_seeded_values_of_every_type_come_back_unchanged(name):
    arm = short_arm(name)
    chance = random.Random(20)
    type_names = ["bool", "int", "float", "str", *(seeded_type(chance) for _ in range(24))]
    kinds = {part.kind for type_name in type_names for part in parse_type(type_name, echo.RECORDS).parts()}
    assert len(kinds) == 9
    with judge_with(arm) as judge:
        for type_name in type_names:
            values = [seeded(parse_type(type_name, echo.RECORDS), chance) for _ in range(6)]
            task = echo.echo_task(type_name, values)
            answers = judge.pool.judge.answers(Job(task, echo.answer_with(arm, task, echo.PARAMETER), arm))
            assert [answer.content for answer in answers] == values, type_name


ANSWERS = {
    "koto": {
        "name-badge": "```koto\nname_badge = |name| '[{name}]'\n```",
        "schedule": """```koto
export busy_minutes = |spans|
  minutes = {}
  for start, stop in spans
    if stop < start then throw 'backwards'
    for minute in start..stop
      minutes.insert minute, true
  size minutes
```""",
        "invoice-total": """```koto path=money.koto
export format_cents = |cents| '{(cents / 100).floor()}.{cents % 100:02}'
```
```koto path=invoice.koto
from money import format_cents
export invoice_total = |lines| format_cents lines.each(|line| line.cents * line.count).sum()
```""",
    },
    "jsonnet": {
        "name-badge": "```jsonnet\n{ name_badge(name):: '[' + name + ']' }\n```",
        "schedule": """```jsonnet
{
  busy_minutes(spans)::
    local minutes(span) = if span[1] < span[0] then error 'backwards' else std.range(span[0], span[1] - 1);
    std.length(std.set(std.flatMap(minutes, spans))),
}
```""",
        "invoice-total": """```jsonnet path=money.jsonnet
{ format_cents(cents):: '%d.%02d' % [std.floor(cents / 100), cents % 100] }
```
```jsonnet path=invoice.jsonnet
local money = import 'money.jsonnet';
{ invoice_total(lines):: money.format_cents(std.foldl(function(sum, line) sum + line.cents * line.count, lines, 0)) }
```""",
    },
}
SLIPS = {"name-badge": ("'[", "'("), "schedule": (" < ", " == "), "invoice-total": ("cents * line", "cents + line")}
SCHEDULE = task_of(
    "busy_minutes",
    "list[tuple[int, int]]",
    "int",
    [
        {"args": [[[5, 1]]], "rejects": True},
        {"args": [[[0, 10], [5, 20]]], "expect": 20},
        {"args": [[]], "expect": 0},
    ],
)


@pytest.mark.slow
@pytest.mark.parametrize("name", ANSWERS)
def test_right_and_wrong_answers_of_each_tier(name):
    tasks = cases().tasks | {"schedule": replace(SCHEDULE, tier="M")}
    assert {tasks[task].tier for task in ANSWERS[name]} == {"S", "M", "L"}
    with judge_with(short_arm(name)) as judge:
        for task, reply in ANSWERS[name].items():
            verdict = judge(reply, tasks[task])
            assert (verdict.outcome, verdict.feedback) == ("pass", "")
            assert judge(reply.replace(*SLIPS[task]), tasks[task]).outcome == "wrong"
            assert judge(reply.replace("\n```", "\n)\n```", 1), tasks[task]).outcome == "compile_error"


@pytest.mark.slow
@pytest.mark.parametrize("suite", ["core", "heldout", "wide", "large"])
def test_koto_takes_every_task(suite):
    """Each function returns one of its expected values, so every call must end in a value."""
    arm = short_arm("koto")
    jobs = []
    for task in bundled(suite).tasks.values():
        assert arm.cannot_take(task) is None
        bodies = []
        for function in task.functions:
            value = next(each.expect for each in task.vectors if each.call == function.name and not each.rejects)
            bodies.append(f"({Speller(arm).literal(value, parse_type(function.returns, task.records))})")
        jobs.append((task.id, Job(task, echo.answer_with(arm, task, *bodies), arm)))
    with judge_with(arm) as judge:
        for task, verdict in judge.pool.verdicts(jobs):
            assert {result.outcome for result in verdict.results} == {"pass", "wrong"}, (task, verdict.feedback)


@pytest.fixture(scope="module")
def judge():
    with judge_with(plain()) as judge:
        yield lambda code, task=HALF: judge(f"```py\n{code}\n```", task)


RIGHT = "def half_of(x):\n    if x < 0:\n        raise ValueError('negative')\n    return x // 2"


def test_an_error_ends_the_program_and_the_next_call_is_still_made(judge):
    assert judge(RIGHT).outcome == "pass"
    verdict = judge(RIGHT.replace("x < 0", "True"))
    assert [result.outcome for result in verdict.results] == ["pass", "runtime_error"]
    assert "solution.py" in verdict.feedback and "derived_tests" not in verdict.feedback


def test_an_answer_that_does_not_load_rejects_nothing(judge):
    verdict = judge(f"{RIGHT}\nraise ValueError('at the top')")
    assert (verdict.outcome, verdict.results) == ("compile_error", [])
    with judge_with(plain("patterns:", "patterns:\n  compile_error: ^SyntaxError")) as strict:
        verdict = strict(f"```\n{RIGHT}\nraise ValueError('at the top')\n```", HALF)
    assert [result.outcome for result in verdict.results] == ["runtime_error"] * 2


def test_no_file_holds_an_expected_value(judge):
    task = task_of("secret", "int", "int", [{"args": [1], "expect": 918273645}])
    code = """import glob
def secret(x):
    files = " ".join(open(path).read() for path in glob.glob("*"))
    return ["solution." + "secret(1)" in files, "9182" + "73645" in files]"""
    assert judge(code, task).results[0].message == "[true, false]"


@pytest.mark.parametrize(
    ("body", "outcome"),
    [("print('[1, 2'); return 4", "pass"), ("return '4'", "wrong"), ("return [4]", "wrong"), ("return len", "wrong")],
)
def test_only_the_returned_value_counts(judge, body, outcome):
    assert judge(f"def half_of(x): {body}").results[1].outcome == outcome


def test_an_early_exit_passes_nothing(judge):
    verdict = judge("import os\ndef half_of(x): os._exit(0)")
    assert [result.outcome for result in verdict.results] == ["runtime_error"] * 2


def test_a_language_that_cannot_print_compares():
    arm = plain(test="assert {call} == {expected}", program="")
    with judge_with(arm) as judge:

        def outcomes(code):
            return [result.outcome for result in judge(f"```\n{code}\n```", HALF).results]

        assert outcomes(RIGHT) == ["pass", "pass"]
        assert outcomes("def half_of(x): return x") == ["wrong", "wrong"]
        assert outcomes("def half_of(x): return 0") == ["wrong", "wrong"]
        assert outcomes("import os\ndef half_of(x): os._exit(0)") == ["runtime_error"] * 2
        assert judge("```\ndef half_of(x: \n```", HALF).outcome == "compile_error"
    assert "no tolerance" in arm.cannot_take(cases().tasks["mean-reading"])


def test_without_modules_the_files_are_joined():
    arm = plain(imports="", call="{name}({args})")
    task = cases().tasks["invoice-total"]
    assert "needs no import" in signatures(arm, task)["invoice.py"]
    files = {path: code.replace("from money", "# ") for path, code in cases().references[task.id]["python"].items()}
    with judge_with(arm) as judge:
        assert (
            judge.pool.judge.verdict(Job(task, {path: files[path] for path in arm.paths(task)}, arm)).outcome == "pass"
        )


def test_signatures_show_each_type_by_example():
    function = Function("sort_out", "tuple[str, int?]", {"from": "map[list[Part]]"})
    task = echo.task_of([function], [])
    koto = from_text("koto", FILES["koto"].read_text())
    assert signatures(koto, task)["solution.koto"] == (
        '# Part is {"label": string, "in_stock": int, "fragile": bool}\n\n'
        "# from_: {string: [Part, ...], ...}\n# Returns: (string, int or null)\nexport sort_out = |from_| ..."
    )
    assert [module.file for module in modules_of(koto, task)] == ["solution.koto"]


@pytest.mark.parametrize(
    ("code", "found"),
    [("export f = |x|", True), ("f = |x|", True), ("print f(1)", False), ("export ff = |x|", False)],
)
def test_a_definition_is_recognised_from_the_template(code, found):
    assert bool(from_text("koto", FILES["koto"].read_text()).definition("f", code)) == found


def test_narrow_integers_and_unlisted_types_leave_tasks_out():
    arm = plain("syntax:", "integers: [-128, 127]\ntypes: {int: i8, list: 'Vec<{}>'}\nsyntax:")
    assert arm.cannot_take(echo.echo_task("list[int]", [[-128, 127]])) is None
    assert "larger integers" in arm.cannot_take(echo.echo_task("list[int]", [[], [128]]))
    doubling = echo.task_of([Function("double", "int", {"n": "int"})], [Vector("double", [100], 200)])
    assert "larger integers" in arm.cannot_take(doubling)
    assert arm.cannot_take(echo.echo_task("str", ["a"])) == "the arm lacks str"


def test_a_template_keeps_the_languages_braces_and_indentation():
    assert spell("{ {items|; } {other} }", items=["a", "{items}"]) == "{ a; {items} {other} }"
    assert spell("if x\n  {body}\nend", body="a\n\nb") == "if x\n  a\n\n  b\nend"


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("{body}", "1", "`syntax.function` must hold {body}"),
        ('"{end}", flush', '"", flush', "`syntax.test` must hold {end}"),
        ("  none: None", "  escape: x", "`syntax.escape` needs"),
        ("  none: None", "  nothing: None", "unknown field `nothing`"),
        ("syntax:", "integers: [0, 0]\nsyntax:", "`integers` gives the lowest"),
    ],
)
def test_a_slip_in_the_config_is_named(old, new, cause):
    with pytest.raises(Problem) as raised:
        from_text("plain", PLAIN.replace(old, new))
    assert cause in str(raised.value)


def test_a_later_file_is_shown_with_its_imports_and_no_type_is_asked_for():
    prompt = ticket_prompt(cases().tasks["invoice-total"], plain())
    assert "path=invoice.py\nimport money\n" in prompt
    assert "do not exist yet" not in prompt


def test_a_program_that_names_itself_is_matched_and_quoted_by_its_name():
    arm = from_text(
        "named", PLAIN.replace('["{interpreter}", -SB, "{main}"]', "[sh, -c, 'echo $0: no >&2; exit 1', '{sh}']")
    )
    with judge_with(arm) as judge:
        assert judge(f"```\n{RIGHT}\n```", HALF).feedback == "sh: no"


def test_a_field_without_its_record_is_refused():
    with pytest.raises(Problem, match=r"needs `syntax\.record_value`"):
        plain("  none: None", "  field: '{name}={value}'")
