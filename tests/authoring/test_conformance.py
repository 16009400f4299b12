import re
import shutil
from functools import cache

import pytest
from msgspec.structs import replace

from coldpass.arms.config import CardConfig
from coldpass.authoring.conformance.check import conformance
from coldpass.corpus.load import load_suite
from coldpass.corpus.seal import read_suite
from coldpass.project.load import arm_names, load_arms
from judges import PROJECT, arm_named, config
from projects import REPOSITORY
from toys import add_fun, add_tally, findings, small_project, states

DEFAULT = ("python", "starlark", "typescript")
ARMS = load_arms(PROJECT, config(), arm_names(PROJECT))
LANGUAGES = [name for name, arm in ARMS.items() if not arm.config.project and not arm.config.syntax]
PERL = REPOSITORY / "examples/perl"
NEUTRAL = {"basics", "floats", "lists", "maps", "tuples", "optionals", "records", "modules", "nested"}
FAULTS = {"a wrong answer", "a rejecting answer", "a crashing answer", "a new process", "a non-compiling answer"}
NATIVE = {"native tasks", "a wrong native answer", "a non-compiling native answer"}

DRIVER = """import json, sys

def answer(given, call):
    module = __import__(given["functions"][call["function"]]["module"])
    try:
        return {"value": getattr(module, call["function"])(*call["args"])}
    except RecursionError:
        return {"crash": "too deep"}
    except ValueError as error:
        return {"error": str(error)}

def main(arguments):
    sys.path.insert(0, ".")
    try:
        given = json.load(open("calls.json"))
    except OSError as error:
        print(error, file=sys.stderr)
        return 1
    for call in given["calls"][int(arguments[1]):]:
        try:
            said = answer(given, call)
        except SyntaxError as error:
            said = {"compile_error": error.msg}
        print(given["token"], json.dumps(said), flush=True)
    return 0
"""


@cache
def suite():
    return load_suite("conformance", read_suite(REPOSITORY, "conformance"))


def check(arm):
    return conformance(PROJECT, config(), arm, [suite()])


def toy(old="", new=""):
    """The python arm with a driver of a few lines, in which one thing may be changed."""
    arm = arm_named("python")
    assert old in DRIVER
    return replace(
        arm, config=replace(arm.config, test=None), files=arm.files | {"driver.py": DRIVER.replace(old, new)}
    )


def with_config(arm, **keys):
    return replace(arm, config=replace(arm.config, **keys))


def first_failure(arm):
    found = check(arm)
    failure = next((finding for finding in found if finding.state == "FAILED"), None)
    found.close()
    return failure


@pytest.mark.parametrize(
    "name", [name if name in DEFAULT else pytest.param(name, marks=pytest.mark.slow) for name in LANGUAGES]
)
def test_every_bundled_language_passes(name):
    arm = arm_named(name)
    found = list(check(arm))
    assert [finding for finding in found if finding.state in ("FAILED", "unchecked")] == []
    assert states(found).keys() >= NEUTRAL | FAULTS | NATIVE | {"signatures", "defines", "feedback"}
    assert ("left out" in states(found).values()) <= bool(arm.config.lacks)


@pytest.mark.slow
def test_the_perl_example_passes(tmp_path):
    trial = small_project(tmp_path / "project")
    shutil.copytree(PERL, trial.root, dirs_exist_ok=True)
    trial.seal()
    said = trial.coldpass("check", "--arm", "perl")
    assert set(re.findall(r"(?m)^ok +([^:]+):", said)) >= NEUTRAL | FAULTS | NATIVE | {"signatures", "feedback"}
    assert "The arm perl passes the conformance test." in said


def test_the_perl_example_is_config_of_under_80_lines():
    files = [path.relative_to(PERL) for path in PERL.rglob("*") if path.is_file()]
    assert {path.parts[0] for path in files} == {"arms", "conf", "corpus"}
    assert sum(len((PERL / path).read_text().splitlines()) for path in files if "reference" not in path.parts) < 80


def test_the_toy_driver_is_sound():
    assert set(states(check(toy())).values()) == {"ok"}


@pytest.mark.parametrize(
    ("old", "new", "what", "advice"),
    [
        ('given["token"], ', "", "basics", "TOKEN"),
        ("json.dumps(said)", 'json.dumps(said).replace("true", "1")', "basics", "true or false"),
        ("json.dumps(said)", 'json.dumps(said).replace("991", "990")', "basics", "all its digits"),
        ('open("calls.json")', 'open("calls.json", encoding="latin-1")', "basics", "UTF-8"),
        ('{"error"', '{"crash"', "basics", "patterns.trap"),
        ("json.dumps(said)", 'json.dumps(said).replace("1e-07", "0.000000")', "floats", "a float"),
        ("json.dumps(said)", 'json.dumps(said).replace("{}", "[]")', "nested", "types within types"),
        ('{"crash"', '{"error"', "a crashing answer", "stack overflow"),
        ("int(arguments[1])", "0", "a new process", "{start}"),
        ('{"compile_error"', '{"crash"', "a non-compiling answer", "`build`"),
        ("str(error)", '__import__("os").urandom(8).hex()', "feedback", "patterns.noise"),
        ("error.msg", '"failed in 0.25s"', "feedback", "patterns.noise"),
        ("error.msg", "'see ' + LOG", "feedback", "patterns.noise"),
        ('open("calls.json")', "open(LOG)", "basics", "toolchain.reads"),
    ],
)
def test_a_broken_driver_is_named(old, new, what, advice, tmp_path):
    (tmp_path / "log").touch()
    failure = first_failure(toy(old, new.replace("LOG", repr(f"{tmp_path}/log"))))
    assert failure.what == what
    assert advice in failure.advice
    assert re.search(r"arms/python/driver.py|conf/arm/python.yaml", failure.advice)


@pytest.mark.parametrize(
    ("keys", "what", "named"),
    [
        ({"types": {"bool": "bool", "int": "int", "str": "str"}}, "signatures", "`types` has no `float`"),
        ({"names": "camel"}, "basics", "`names`"),
        ({"run": ["no-such-program"]}, "references", "`run`"),
        ({"build": [["false"]]}, "basics", "`build`"),
        ({"defines": r"^function {name}"}, "defines", "does not find flip_flag"),
        ({"defines": r"^def "}, "defines", "any name"),
        ({"fixer": [["sed", "-i", "s/not flag/flag/", "{files}"]]}, "fixer", "`fixer`"),
        ({"fixer": [["no-such-program"]]}, "fixer", "`fixer`"),
        ({"card": CardConfig(source="no-such-file")}, "card", "`card.source`"),
    ],
)
def test_a_broken_key_is_named(keys, what, named):
    failure = first_failure(with_config(toy(), **keys))
    assert failure.what == what
    assert named in failure.detail + failure.advice


@pytest.mark.parametrize(("template", "named"), [("def f():", "flip_flag"), ("{% if", "signatures.j2:1")])
def test_broken_signatures_are_named(template, named):
    arm = toy()
    failure = first_failure(replace(arm, files=arm.files | {"signatures.j2": template}))
    assert failure.what == "signatures" and named in failure.detail


def test_types_that_an_arm_lacks_are_left_out():
    found = states(check(with_config(toy("json.dumps(said)", 'json.dumps(said).replace(".", ",")'), lacks=["float"])))
    assert {what: state for what, state in found.items() if state != "ok"} == dict.fromkeys(
        ("floats", "nested"), "left out"
    )


@pytest.fixture(scope="module")
def trial(tmp_path_factory):
    return small_project(tmp_path_factory.mktemp("conformance") / "project")


@pytest.mark.parametrize(
    ("path", "old", "new", "what", "advice"),
    [
        ("", "", "", None, ""),
        ("lib/expect.sh", "exit 1;", "", "a wrong native answer", "`test`"),
        ("tally", "$passed passed", "done", "native tasks", "`test.proof`"),
        ("conf/arm/tally.yaml", '  build: [[sh, -n, "{file}"]]\n', "", "a non-compiling native answer", "`test.build`"),
    ],
)
def test_an_arm_with_only_a_test_command(trial, tmp_path, path, old, new, what, advice):
    add_tally(trial, tmp_path)
    if path:
        trial.edit(path if path.startswith("conf") else tmp_path / path, old, new)
    found = findings(trial, "tally")
    assert [(one.what, advice in one.advice) for one in found if one.state == "FAILED"] == [(what, True)] * bool(what)
    if not what:
        assert states(found) == dict.fromkeys({"toolchain", "card", "fixer", "feedback"} | NATIVE, "ok")


@pytest.mark.slow
def test_an_arm_that_extends_another_through_the_command(trial, tmp_path):
    add_fun(trial, tmp_path, references=False)
    said = trial.coldpass("check", "--arm", "fun", ok=False)
    assert "write corpus/conformance/basics/reference/fun/solution.fun" in said
    assert "modules/reference/fun/doubling.fun and corpus/conformance/modules/reference/fun/quadrupling.fun" in said
    assert "unchecked wrong, rejecting and crashing answers" in said
    assert "is incomplete" in said and "passes" not in said and "FAILED" not in said

    add_fun(trial, tmp_path)
    trial.write("corpus/own/double/task.yaml", "tier: S\ncategory: x\nfunctions: [{name: two, returns: int}]\n")
    trial.write("corpus/own/double/ticket.md", "Return 2.\n")
    trial.write("corpus/own/double/vectors.json", '[{"args": [], "expect": 2}]')
    trial.write("corpus/own/double/reference/fun/solution.fun", "fun two():\n    return 3\n")
    trial.seal()
    said = trial.coldpass("check", "--arm", "fun", ok=False)
    assert "The arm fun passes the conformance test." in said
    assert "corpus/own/double/reference/fun: wrong" in said and "References that fail: 1." in said

    trial.edit(tmp_path / "func", '.py"', '.txt"')
    failure = next(finding for finding in findings(trial, "fun") if finding.state == "FAILED")
    assert "The build wrote no solution.py." in failure.detail and "`build`" in failure.advice
