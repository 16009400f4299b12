"""The real judge on the repository's own arms, without a store."""

import os
from contextlib import ExitStack, contextmanager
from functools import cache

import msgspec
import pytest

from coldpass.arms.toolchain import install, installed
from coldpass.corpus.load import load_suite
from coldpass.project.compose import compose
from coldpass.project.layout import Project
from coldpass.project.load import load_arms
from coldpass.records.tasks import NativeTask
from coldpass.verdicts.jobs import job_for
from coldpass.verdicts.pool import JudgePool
from projects import CASES, REPOSITORY

PROJECT = Project(REPOSITORY, REPOSITORY)


def suite_at(folder):
    files = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*") if "__pycache__" not in path.parts}
    return load_suite(folder.name, {name: path.read_bytes() for name, path in files.items() if path.is_file()})


@cache
def cases():
    return suite_at(CASES / "suite")


@cache
def all_cases():
    """By id, with the tasks that only some lines of replies.jsonl use."""
    return cases().tasks | suite_at(CASES / "more").tasks


@cache
def config():
    return compose(PROJECT, [])[0]


def arm_named(name, **limits):
    """The default arms are installed on need. Another is skipped if it is absent, except in CI."""
    arm = load_arms(PROJECT, config(), [name])[name]
    if name not in config().arm and not os.environ.get("CI") and not installed(arm, REPOSITORY):
        pytest.skip(f"run `coldpass setup {name}`")
    install(arm, REPOSITORY)
    limited = msgspec.structs.replace(arm.config, limits=msgspec.structs.replace(arm.config.limits, **limits))
    return msgspec.structs.replace(arm, config=limited)


@contextmanager
def judge_with(arm, project=PROJECT, **options):
    """Yield a function from a reply and a task to a verdict."""
    with JudgePool(project, config(), {arm.name: arm}, cache=False, **options) as pool:

        def judge(reply, task):
            return next(pool.verdicts([job_for(reply, task, arm)]))[1]

        judge.pool = pool
        yield judge


@contextmanager
def judge_by_name(**limits):
    """Yield a function from an arm's name, a reply and a task to a verdict. Each arm is set up on its first use."""
    with ExitStack() as stack:
        judge_of = cache(lambda name: stack.enter_context(judge_with(arm_named(name, **limits))))
        yield lambda name, reply, task: judge_of(name)(reply, task)


def for_arm(name, *values, id):
    """A test's parameters, marked slow unless `make run` installs the arm."""
    marks = () if name in ("python", "typescript", "starlark") else pytest.mark.slow
    return pytest.param(name, *values, id=f"{name}: {id}", marks=marks)


def by_arm(table):
    """Parametrize a test's `name` and `case` from a table of cases by arm and by description."""
    lines = [for_arm(name, case, id=why) for name in table for why, case in table[name].items()]
    return pytest.mark.parametrize(("name", "case"), lines)


def native_task(*files, defines=()):
    """A Python task with its own tests, for what needs only its files and names."""
    tests = dict.fromkeys(files, "")
    return NativeTask(id="t", tier="S", category="test", ticket="", arm="python", tests=tests, defines=list(defines))
