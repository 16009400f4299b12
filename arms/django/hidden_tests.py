"""`hidden_tests.py FILE TOKEN` runs one file of Django tests, and prints the token if each ran and passed.

The file is read, and the runner loaded, before any code of the project's is. The project's own TEST_RUNNER is ignored.
"""

import os
import sys
import unittest
from types import ModuleType

import django
from django.test.runner import DiscoverRunner


def main(file: str, token: str) -> int:
    with open(file, encoding="utf-8") as source:
        code = compile(source.read(), file, "exec")
    sys.argv[1:] = sys.orig_argv[:] = []
    sys.path.append(os.getcwd())
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
    django.setup()
    tests = sys.modules["hidden_tests"] = ModuleType("hidden_tests")
    exec(code, vars(tests))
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
