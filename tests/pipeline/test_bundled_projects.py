"""The suite `projects`, on the real frameworks."""

import shutil
from pathlib import Path

import pytest
from msgspec.structs import replace

from coldpass.arms.toolchain import find_words, locate
from coldpass.errors import Problem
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
    run = ["run", "experiment=projects", f"arm.django.project.checkout={checkout.parent}"]
    project.coldpass(*run)
    assert [one["passed"] for one in project.summary["deterministic"].values()] == [True] * 5
    with (checkout / "conf/app_template/views.py-tpl").open("a") as template:
        template.write("def broken(:\n")
    said = project.coldpass(*run, ok=False)
    assert "2 of 5 deterministic tasks fail" in said
    assert "django-new-app (django):\n    The check `build` failed" in said


def django_source():
    return Path(find_words(required("django"), PROJECT.root)["framework"])


def gin_source():
    words = locate(required("gin"), PROJECT.root).words["gin"]
    return next(Path(words["cache"]).glob("modules/github.com/gin-gonic/gin@*"))


@pytest.mark.parametrize(
    ("task", "source", "folder", "file", "old", "new"),
    [
        ("django-return-address", django_source, "django", "http/response.py", "code = 302", "code = 200"),
        ("gin-admin-key", gin_source, "", "context.go", "\tc.index = abortIndex\n", ""),
    ],
    ids=["django", "gin"],
)
def test_a_breaking_edit_in_a_checkout_fails_the_gate(tmp_path, task, source, folder, file, old, new):
    arm = SUITE.tasks[task].arm
    project = Workshop(tmp_path / "project", bundled=True)
    project.chosen = ["suite=projects", f"arm={arm}", f"tasks=[{task}]", "card=full", "n=1"]
    shutil.copytree(REPOSITORY / f"corpus/projects/{task}/reference/{arm}", project.outside / "answer")
    project.agent(f"cp -R {project.outside}/answer/. .")
    assert (project.starts(), project.outcomes()) == (1, ["pass"])

    framework = tmp_path / "checkout" / folder
    shutil.copytree(source(), framework, copy_function=shutil.copyfile)
    for path in (framework, *framework.rglob("*/")):
        path.chmod(0o755)  # Go keeps its modules read-only.
    text = (framework / file).read_text()
    assert old in text
    (framework / file).write_text(text.replace(old, new))
    gate = ["rejudge", "current", f"arm.{arm}.project.checkout={tmp_path}/checkout", "--fail-on", "regression"]
    said = project.coldpass(*gate, ok=False)
    assert f"{task} in {arm}-full, sample 0, attempt 1: pass → wrong (check test)" in said
    assert f"References that broke: {task} (check test)." in said
    assert ("Calls: 0." in said, project.starts()) == (True, 0)


def test_go_mod_tidy_works_from_the_prepared_modules_and_a_new_module_is_no_framework_bug():
    arm = required("gin")
    task = SUITE.tasks["gin-new-service"]

    def verdict(*setup):
        edited = replace(task, setup=["gin-new", *setup], checks=task.checks[:1])
        return next(judge.pool.verdicts([(None, reference_job(edited, {}, arm))]))[1]

    with judge_with(arm) as judge:
        anew = verdict("rm go.mod go.sum", "go mod init example.test/service", "go mod tidy", "go mod tidy")
        assert anew.outcome == "pass", anew.feedback
        with pytest.raises(Problem, match="The sandbox has blocked `go mod tidy`"):
            verdict("""echo 'package main; import _ "example.test/absent"' > more.go""", "go mod tidy")
