"""What hidden tests get for `import pytest`, since the arm has only the standard library.

Any other name of pytest's is an error, which the task's reference then shows.
"""

import math
import re
from contextlib import contextmanager
from numbers import Number
from types import SimpleNamespace

from coldpass_testing import Skipped


class Mark:
    def __init__(self, name, *arguments, **options):
        self.name = name
        self.arguments = arguments
        self.options = options

    def __call__(self, *arguments, **options):
        if len(arguments) != 1 or options or not callable(arguments[0]):
            return Mark(self.name, *arguments, **options)
        test = arguments[0]
        test.pytestmark = [*getattr(test, "pytestmark", []), self]
        return test

    def leaves_out(self):
        """Neither outcome of an `xfail` test fails a run of pytest."""
        if self.name in ("skipif", "xfail"):
            return not self.arguments or bool(self.arguments[0])
        return self.name == "skip"

    def rows(self):
        names, rows = self.arguments[:2]
        if isinstance(names, str):
            names = [name.strip() for name in names.split(",") if name.strip()]
            if len(names) == 1:
                rows = [row if isinstance(row, param) else [row] for row in rows]
        kept = [row for row in rows if not (isinstance(row, param) and row.is_left_out)]
        return [dict(zip(names, row, strict=True)) for row in kept]


class Marks:
    def __getattr__(self, name):
        if name == "usefixtures":
            raise AttributeError("usefixtures is not supported: name the fixture as a parameter")
        return Mark(name)


mark = Marks()


class param(list):
    def __init__(self, *values, marks=(), id=None):
        super().__init__(values)
        self.is_left_out = any(each.leaves_out() for each in ([marks] if isinstance(marks, Mark) else marks))


class approx:
    def __init__(self, expected, rel=None, abs=None):
        self.expected = expected
        self.relative = rel
        self.absolute = abs

    def __repr__(self):
        return f"approx({self.expected!r})"

    def __eq__(self, actual):
        expected = self.expected
        if isinstance(expected, dict):
            same_keys = isinstance(actual, dict) and actual.keys() == expected.keys()
            return same_keys and all(self._near(actual[key], expected[key]) for key in expected)
        if isinstance(expected, list | tuple):
            same_length = isinstance(actual, list | tuple) and len(actual) == len(expected)
            return same_length and all(map(self._near, actual, expected))
        return self._near(actual, expected)

    def _near(self, actual, expected):
        if not (isinstance(actual, Number) and isinstance(expected, Number)) or math.isinf(abs(expected)):
            return actual == expected
        tolerance = 1e-12 if self.absolute is None else self.absolute
        if self.absolute is None or self.relative is not None:
            relative = 1e-6 if self.relative is None else self.relative
            tolerance = max(tolerance, relative * float(abs(expected)))
        return abs(actual - expected) <= tolerance


@contextmanager
def raises(expected, *, match=None):
    caught = SimpleNamespace()
    try:
        yield caught
    except expected as error:
        caught.value = error
        caught.type = type(error)
        if match is not None and not re.search(match, str(error)):
            fail(f"The message {str(error)!r} does not match {match!r}.")
    else:
        fail(f"DID NOT RAISE {expected}")


def fixture(function=None, *, scope="function", autouse=False):
    """Whatever its scope, it is made anew for each test."""

    def declare(function):
        function.fixture_options = {"autouse": autouse}
        return function

    return declare(function) if function else declare


def fail(reason=""):
    raise AssertionError(reason)


def skip(reason=""):
    raise Skipped(reason)


def main(arguments=None):
    """The tests run once the file's statements have."""
    return 0
