"""`hidden_tests.py FILE TOKEN` runs one file of Django tests, and prints the token if each ran and passed.

The file is read, and the runner loaded, before any code of the project's is. The project's own TEST_RUNNER is ignored.
"""

import inspect
import os
import sys
import unittest
from types import ModuleType

import django
from django.test import TestCase
from django.test.runner import DiscoverRunner


def as_method(function):
    if inspect.iscoroutinefunction(function):

        async def method(self):
            await function()

        return method
    return lambda self: function()


def adopt_pytest_style(names: dict) -> None:
    """unittest's loader would pass over test functions, and over classes that are no TestCase."""
    own = {name: value for name, value in names.items() if getattr(value, "__module__", None) == "hidden_tests"}
    bases = {base for value in own.values() if inspect.isclass(value) for base in value.__bases__}
    functions = {}
    for name, value in own.items():
        if inspect.isfunction(value) and name.startswith("test"):
            functions[name] = as_method(value)
        elif inspect.isclass(value) and not issubclass(value, unittest.TestCase):
            is_mixin = value in bases
            if name.startswith("Test") and not is_mixin:
                names[name] = type(name, (value, TestCase), {"__module__": "hidden_tests"})
    if functions:
        names["TestFunctions_"] = type("TestFunctions", (TestCase,), {"__module__": "hidden_tests", **functions})


def main(file: str, token: str) -> int:
    with open(file, encoding="utf-8") as source:
        code = compile(source.read(), file, "exec")
    sys.argv[1:] = sys.orig_argv[:] = []
    sys.path.append(os.getcwd())
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
    django.setup()
    tests = sys.modules["hidden_tests"] = ModuleType("hidden_tests")
    exec(code, vars(tests))
    adopt_pytest_style(vars(tests))
    suite = unittest.defaultTestLoader.loadTestsFromModule(tests)
    due = suite.countTestCases()
    runner = DiscoverRunner(verbosity=0, interactive=False)
    runner.setup_test_environment()
    runner.setup_databases()
    result = unittest.TextTestRunner(verbosity=0).run(suite)
    if not (due and result.wasSuccessful() and result.testsRun == due and not result.skipped):
        return 1
    print(f"\n{token}")
    return 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
