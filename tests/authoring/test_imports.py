"""The importers of EvalPlus's, MBPP's and Exercism's files, on problems of our own."""

import gzip
import json

import pytest
import yaml

from coldpass.authoring.imports.wording import neutral_wording
from coldpass.judge.compare import is_expected
from coldpass.project.load import sealed_suite
from coldpass.records.tasks import Function, NeutralTask, Vector
from projects import CASES, Trial
from publishing import contents


@pytest.fixture(scope="module")
def trial(tmp_path_factory):
    return Trial(tmp_path_factory.mktemp("imports") / "project")


def lines(entries):
    return "".join(json.dumps(entry) + "\n" for entry in entries)


def outcomes(trial, suite, answers):
    trial.write("in.jsonl", lines(answers))
    trial.coldpass("judge", "in.jsonl", "--suite", suite, "--arm", "python", "--out", "out.jsonl")
    return [json.loads(line)["outcome"] for line in (trial.root / "out.jsonl").read_text().splitlines()]


def test_the_cases_get_their_outcomes_and_importing_twice_changes_nothing(trial):
    problems = (CASES / "imports/problems.jsonl").read_bytes()
    answers = [json.loads(line) for line in (CASES / "imports/answers.jsonl").read_text().splitlines()]
    trial.coldpass("import", "humaneval", str(CASES / "imports/problems.jsonl"), "--suite", "shop")
    assert outcomes(trial, "shop", answers) == [answer["expect"] for answer in answers]

    before = contents(trial.root / "corpus"), (trial.root / "SEAL.json").read_bytes()
    (trial.root / "saved.jsonl.gz").write_bytes(gzip.compress(b"\xef\xbb\xbf" + problems.replace(b"\n", b"\r\n\r\n")))
    assert "left as it is" in trial.coldpass("import", "humaneval", "saved.jsonl.gz", "--suite", "shop")
    assert (contents(trial.root / "corpus"), (trial.root / "SEAL.json").read_bytes()) == before

    trial.write("plain.jsonl", problems.decode().splitlines()[1])
    assert "is there already" in trial.coldpass("import", "humaneval", "plain.jsonl", "--suite", "shop", ok=False)
    trial.coldpass("import", "humaneval", "plain.jsonl", "--suite", "shop-native", "--native")
    assert outcomes(trial, "shop-native", answers[1:]) == ["pass"]


@pytest.mark.parametrize(
    ("kind", "damage", "more", "cause"),
    [
        ("humaneval", lambda data: data[:-30], [], "bad.jsonl:2: this is not JSON"),
        ("humaneval", lambda data: b"", [], "holds no problem"),
        ("humaneval", lambda data: data + data, [], "gives no folder name of its own"),
        ("humaneval", bytes, ["--native"], "this is an EvalPlus file"),
        ("mbpp", bytes, [], "use `coldpass import humaneval`"),
        ("exercism", bytes, [], "holds no exercise"),
    ],
)
def test_a_wrong_file_is_named_and_changes_nothing(trial, kind, damage, more, cause):
    (trial.root / "bad.jsonl").write_bytes(damage((CASES / "imports/problems.jsonl").read_bytes()))
    seal = (trial.root / "SEAL.json").read_bytes()
    assert cause in trial.coldpass("import", kind, "bad.jsonl", "--suite", "bad", *more, ok=False)
    assert ((trial.root / "corpus/bad").exists(), (trial.root / "SEAL.json").read_bytes()) == (False, seal)


def test_a_run_says_that_an_imported_suite_is_public(trial):
    trial.coldpass("import", "humaneval", str(CASES / "imports/problems.jsonl"), "--suite", "open")
    trial.coldpass("run", "model=command", "model.id=mute", "model.command=echo No.", "suite=open", "arm=python", "n=1")
    assert trial.summary["public"] == ["open"]
    assert "The tasks of open are public" in (trial.project.current / "report.md").read_text()


def test_mbpp_keeps_its_comparisons(trial):
    def problem(number, code, *tests):
        return {"task_id": number, "prompt": "Write a python function to do it.", "code": code, "test_list": tests}

    problems = [
        problem(
            1, "def both(a, b):\r\n  return tuple(set(a) & set(b))", "assert set(both((1, 2, 3), (3, 2))) == {2, 3}"
        ),
        problem(2, "def third(x): return x / 3", "assert math.isclose(third(1), 0.333, rel_tol=0.01)"),
        problem(3, "def down(n): return n and down(n - 1)", "assert down(3) == 0"),
        problem(4, "def any_even(n): return 2 * n", "assert any_even(1) % 2 == 0"),
    ]
    problems[1]["test_imports"] = ["import math"]
    trial.write("sanitized.json", json.dumps(problems, indent=2))
    said = trial.coldpass("import", "mbpp", "sanitized.json", "--suite", "plain")
    assert ("Mbpp/4 is left out: its tests check a property" in said, "3 of 4 tasks" in said) == (True, True)
    tasks = sealed_suite(trial.project, "plain").tasks
    assert tasks["mbpp-001"].ticket.startswith(
        "Write a function to do it.\nExample: both([1, 2, 3], [3, 2]) returns [2, 3]"
    )
    assert [vector.args for vector in tasks["mbpp-003"].vectors] == [[3]]
    answers = {
        "def both(a, b): return [3, 2, 3]": (1, "pass"),
        "def both(a, b): return {3, 2}": (1, "pass"),
        "def both(a, b): return [3]": (1, "wrong"),
        "def third(x): return 0.335": (2, "pass"),
        "def third(x): return 0.34": (2, "wrong"),
    }
    given = [{"task_id": number, "solution": code} for code, (number, _) in answers.items()]
    assert outcomes(trial, "plain", given) == [outcome for _, outcome in answers.values()]


def test_every_test_that_is_dropped_is_counted(trial):
    problem = {
        "task_id": "Mbpp/900",
        "prompt": '"""\nWrite a function to swap a tuple.\nassert swap((1, "a")) == ("a", 1)\n"""\n',
        "entry_point": "swap",
        "canonical_solution": "def swap(pair):\n    return pair[1], pair[0]\n",
        "assertion": 'assert swap((1, "a")) == ("a", 1)',
        "base_input": [[[1, "a"]]],
        "plus_input": [*([[n, "b"]] for n in range(60)), [[2**60, "c"]], [["d", "e"]], [[]]],
        "atol": 0,
    }
    trial.write("plus.jsonl", lines([problem]))
    said = trial.coldpass("import", "mbpp", "plus.jsonl", "--suite", "plus")
    assert "Mbpp/900 lacks 3 of its 64 tests: 1 on which its own solution raises" in said
    assert (
        "1 with a value that fits no type; 1 with an integer beyond"
        in (trial.root / "corpus/plus/README.md").read_text()
    )
    suite = sealed_suite(trial.project, "plus")
    assert (suite.public, suite.tasks["mbpp-900"].functions[0].returns) == (True, "tuple[str, int]")
    about = yaml.safe_load((trial.root / "corpus/plus/mbpp-900/task.yaml").read_text())
    assert (about["source"], "Apache-2.0" in about["licence"], "EvalPlus" in about["credit"]) == (
        "Mbpp/900",
        True,
        True,
    )


def test_an_exercise_becomes_a_task_with_records_rejections_and_examples(trial):
    def case(uuid, width, expected, **more):
        given = {"boxSize": {"innerWidth": width, "label": "a"}}
        return {"uuid": uuid, "property": "packUp", "input": given, "expected": expected, **more}

    cases = [case("a", 1, 0), {"cases": [case("b", 1, 2, reimplements="a"), case("c", 2, 4), case("d", 3, 6)]}]
    cases += [case("e", -1, {"error": "width below zero"}), case("f", 2**60, 1)]
    trial.write("specs/exercises/packing/canonical-data.json", json.dumps({"cases": cases}))
    trial.write("specs/exercises/packing/instructions.md", "# Instructions\n\nDouble the width.\n")
    trial.write("specs/exercises/prose/description.md", "Think.\n")
    for _ in range(2):
        said = trial.coldpass("import", "exercism", "specs", "--suite", "specs")
    assert "packing lacks 1 of its 5 tests" in said
    assert "prose is left out: it has no canonical-data.json" in said
    task = sealed_suite(trial.project, "specs").tasks["packing"]
    assert task.records == {"PackingBoxSize": {"inner_width": "int", "label": "str"}}
    assert (task.ticket.count(") returns "), "- width below zero" in task.ticket) == (2, True)
    right = "def pack_up(box):\n    assert box['inner_width'] >= 0\n    return 2 * box['inner_width']"
    given = [{"task_id": "packing", "solution": code} for code in (right, right.replace(">= 0", "< 9"))]
    assert outcomes(trial, "specs", given) == ["pass", "wrong"]


def test_pythons_words_and_notation_are_rewritten():
    ticket = "Return True for a dictionary, or 'None'.\n>>> f({'a': (1, 2)}, None)\nFalse\n>>> f(g(1))\nTrue"
    assert neutral_wording(ticket, "f", has_tuples=False, returns_text=False) == (
        "Return true for a map, or 'None'.\nf({\"a\": [1, 2]}, null) returns false\nf(g(1))\ntrue"
    )


@pytest.mark.parametrize(
    ("actual", "passes_in"),
    [
        ([1, 2, 2], "fixed any set"),
        ([2, 1.0, 2], "any set"),
        ([2, 1], "set"),
        ([True, 2, 2], ""),
        ([1, "2"], ""),
        (3, ""),
    ],
)
def test_the_order_of_a_result(actual, passes_in):
    for order in ("fixed", "any", "set"):
        task = NeutralTask(
            id="t", tier="S", category="", ticket="", functions=[Function("f", "list[int]", order=order)]
        )
        assert is_expected(actual, Vector("f", [], [1, 2, 2]), task) == (order in passes_in)
