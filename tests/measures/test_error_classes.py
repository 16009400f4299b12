import msgspec
import pytest

from coldpass.measures.error_classes import first_error, is_stacked
from coldpass.records.runs import ArmFacts, Attempt, Sample
from made_up import attempt, report

PYTHON = """Traceback (most recent call last):
  File "solution.py", line 4, in f
    raise ValueError("no")
NameError: name 'total' is not defined"""
STARLARK = """Traceback (most recent call last):
  * solution.star:2, in f
error: Operation `+` not supported for types `int` and `string`
 --> solution.star:2:12
  |
2 |     return error + "a"
"""
TYPESCRIPT = """solution.ts(3,7): error TS2322: Type 'string' is not assignable to type 'number'.
solution.ts(9,1): error TS2304: Cannot find name 'x'."""


@pytest.mark.parametrize(
    ("error", "pattern", "name"),
    [
        (PYTHON, None, "NameError: name '…' is not defined"),
        (STARLARK, None, "error: Operation `…` not supported for types `…` and `…`"),
        (TYPESCRIPT, None, "error TS2322: Type '…' is not assignable to type '…'."),
        ("./a.go:12:5: can't use 3.5 as 'int'\nmore", None, "can't use N as '…'"),
        (TYPESCRIPT, r"TS\d+", "TS2322"),
        (PYTHON, r"(TS\d+)|(?m:^(\w+Error))", "NameError"),
        (PYTHON, r"TS\d+|", "NameError: name '…' is not defined"),
        ("error: Variable `sum` not found, did you mean `str`?", None, "error: Variable `…` not found"),
        ("""error: unexpected keyword 'for', expected one of ")" or ",\"""", None, "error: unexpected keyword 'for'"),
        ("""error: unexpected keyword 'for', expected one of "!=", "%", "&""", None, "error: unexpected keyword 'for'"),
        ("error: expected one of `,`, `;`, or `}`, found `x`", None, "error: expected one of `…`, found `…`"),
        ("error: expected one of `,` or `}`, found `y`", None, "error: expected one of `…`, found `…`"),
    ],
)
def test_class(error, pattern, name):
    assert first_error(attempt("C", error=error), pattern).name == name


def test_a_cut_off_reply_is_not_blamed_on_its_syntax_error():
    assert first_error(attempt("T"), None) is None


def test_a_message_of_the_candidates_own_is_none_to_rewrite(tmp_path):
    errors = ["error: fail: R", "error: fail: R", "error: no R"]  # The candidate holds the string 'R'.
    summary = report(tmp_path, {"a": {"t": "R R R"}}, repair="off", change=lambda *place: {"error": errors[place[2]]})
    assert [(found["count"], found["toolchain"]) for found in summary["errors"]["a"]] == [(2, False), (1, True)]
    assert "to look at first is “error: no R”" in (tmp_path / "report.md").read_text()


@pytest.mark.parametrize(
    ("code", "error", "own"),
    [
        ('fail("bad")', "error: fail: bad", True),
        ('fail("negative count: %d" % n)', "error: fail: negative count: -3", True),
        ("throw new Error(`bad input ${n}`)", "Error: bad input 1", True),
        ('raise ValueError("invalid input")', "ValueError: invalid literal for int() with base 10: 'x'", False),
        ("return counts['missing key']", "KeyError: 'missing key'", False),
    ],
)
def test_a_candidates_own_message_is_told_from_the_toolchains(code, error, own):
    failed = attempt("R", error=error)
    judgement = msgspec.structs.replace(failed.judgement, candidate={"solution.x": code})
    assert first_error(Attempt(failed.reply, judgement), None).own == own


def test_a_class_keeps_the_wordings_that_it_hides(tmp_path):
    errors = [f"a.ts({line},1): error TS2304: Cannot find name '{name}'." for line, name in enumerate("xyy")]
    arms = {"a": ArmFacts("A", "1", "f", error_class=r"TS\d+")}
    summary = report(
        tmp_path, {"a": {"t": "C C C"}}, arms=arms, repair="off", change=lambda *place: {"error": errors[place[2]]}
    )
    [found] = summary["errors"]["a"]
    assert list(found["messages"].items()) == [
        ("error TS2304: Cannot find name 'y'.", 2),
        ("error TS2304: Cannot find name 'x'.", 1),
    ]
    assert "In 2, it read “error TS2304: Cannot find name 'y'.”" in (tmp_path / "report.md").read_text()


@pytest.mark.parametrize(
    ("first", "second", "stacked"),
    [
        (("C", "E1"), ("C", "E2"), True),
        (("C", "E1"), ("R", "E2"), True),
        (("C", "E1"), ("W", ""), True),
        (("C", "E1"), ("C", "E1"), False),
        (("C", "E1"), ("C", "E2 E1"), False),
        (("R", "E1"), ("C", "E2"), False),
        (("C", "E1"), ("N", ""), False),
        (("C", "E1"), ("T", "E2"), False),
        (("C", "E1"), ("P", ""), False),
        (("W", ""), ("R", "E2"), False),
    ],
)
def test_stacked(first, second, stacked):
    attempts = (attempt(letter, error=error) for letter, error in (first, second))
    assert is_stacked(Sample("t", "a", 0, list(attempts)), r"E\d") is stacked


def test_a_class_has_its_counts_and_a_healed_example_as_a_diff(tmp_path):
    grid = {"a-full": {"t1": "CC CR", "t2": "P WW"}, "a-none": {"t1": "CC CC", "t2": "CC CP"}}
    found, wrong = report(tmp_path, grid)["errors"]["a"]
    assert (found["count"], found["tasks"], found["healed"]["passed"], found["stacked"]) == (6, ["t1", "t2"], 1, 1)
    assert found["cells"] == {"a-full": 2, "a-none": 4}
    assert found["example"] == {"task": "t2", "cell": "a-none", "sample": 1}
    assert (wrong["name"], wrong["toolchain"]) == ("wrong", False)
    assert "-    return 'C'  # 1\n+    return 'P'  # 1\n" in (tmp_path / "report.md").read_text()
