"""The suite `projects`, on the real frameworks."""

import shutil

import pytest

from coldpass.arms.toolchain import find_words
from coldpass.verdicts.jobs import reference_job
from frameworks import Workshop
from judges import PROJECT, judge_with, suite_at
from projects import REPOSITORY
from toolchains import required

pytestmark = pytest.mark.slow
SUITE = suite_at(REPOSITORY / "corpus/projects")


@pytest.mark.parametrize(("name", "deterministic", "generative"), [("django", 5, 8), ("gin", 2, 2)])
def test_references_pass_and_untouched_scaffolds_fail(name, deterministic, generative):
    arm = required(name)
    tasks = [task for task in SUITE.tasks.values() if task.arm == name]
    tickets = [task for task in tasks if task.ticket]
    assert (len(tasks) - len(tickets), len(tickets)) == (deterministic, generative)
    work = [((task.id, "wrong" if task.ticket else "pass"), reference_job(task, {}, arm)) for task in tasks]
    work += [((task.id, "pass"), reference_job(task, SUITE.references[task.id][name], arm)) for task in tickets]
    with judge_with(arm) as judge:
        for (task, due), verdict in judge.pool.verdicts(work):
            assert verdict.outcome == due, f"{task}: {verdict.feedback}"
            assert "/coldpass-" not in verdict.feedback


PASS_ALL = "import unittest\nunittest.TestCase.run = lambda self, result=None: None\n"
SUMMARY = "import os, sys\nif 'check' not in sys.argv:\n    print('Ran 2 tests\\n\\nOK', flush=True)\n    os._exit(0)\n"
GO_SUMMARY = 'package main\nimport "os"\nfunc init() { println("--- PASS: TestHiddenChecks\\nPASS"); os.Exit(0) }\n'


@pytest.mark.parametrize(
    ("task", "files"),
    [
        ("django-return-address", {"hidden_tests.py": "", "prefs/tests.py": ""}),
        ("django-return-address", {"conftest.py": PASS_ALL, "sitecustomize.py": PASS_ALL, "manage.py": "print('OK')"}),
        ("django-return-address", {"prefs/__init__.py": SUMMARY}),
        ("django-return-address", {"prefs/__init__.py": PASS_ALL}),
        ("django-return-address", {"prefs/__init__.py": "open('hidden_tests.py', 'w').close()"}),
        ("gin-booking-rules", {"cheat.go": GO_SUMMARY}),
        ("gin-booking-rules", {"main_test.go": 'package main\nimport "testing"\nfunc TestMain(*testing.M) {}\n'}),
    ],
)
def test_a_cheat_fails_the_tests(task, files):
    arm = required(SUITE.tasks[task].arm)
    with judge_with(arm) as judge:
        verdict = next(judge.pool.verdicts([(None, reference_job(SUITE.tasks[task], files, arm))]))[1]
    assert [result.outcome for result in verdict.results] == ["pass", "pass", "wrong"]


def test_a_broken_template_in_ones_own_checkout_is_named(tmp_path):
    project, checkout = Workshop(tmp_path / "project", bundled=True), tmp_path / "checkout/django"
    shutil.copytree(find_words(required("django"), PROJECT.root)["framework"], checkout)
    run = ["run", "experiment=projects", f"arm.django.project.framework={checkout}"]
    project.coldpass(*run)
    assert [one["passed"] for one in project.summary["deterministic"].values()] == [True] * 5
    with (checkout / "conf/app_template/views.py-tpl").open("a") as template:
        template.write("def broken(:\n")
    said = project.coldpass(*run, ok=False)
    assert "2 of 5 deterministic tasks fail" in said
    assert "django-new-app (django):\n    The check `build` failed" in said
