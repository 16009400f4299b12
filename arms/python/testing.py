"""Run hidden tests that are more than plain statements: those in pytest's or unittest's style, and async ones.

The first failure is raised, as that of a plain `assert` is.
"""

import ast
import inspect
import itertools
import re
import sys
from contextlib import ExitStack, contextmanager
from functools import wraps

FILE = "tests"


class Skipped(BaseException):
    """Raised by `pytest.skip`."""


class Tracking(ast.NodeTransformer):
    """Has each function note that it began, and each statement that makes a coroutine run it."""

    def __init__(self):
        self.in_async = False

    def visit_FunctionDef(self, node):
        outside = self.in_async
        self.in_async = isinstance(node, ast.AsyncFunctionDef)
        self.generic_visit(node)
        self.in_async = outside
        if node.col_offset == 0:
            note = ast.Expr(call("began", ast.Constant(node.name)))
            node.body.insert(1 if ast.get_docstring(node) else 0, ast.copy_location(note, node))
        return node

    visit_AsyncFunctionDef = visit_FunctionDef

    def visit_Expr(self, node):
        if isinstance(node.value, ast.Call):
            node.value = ast.Await(call("awaited", node.value)) if self.in_async else call("settled", node.value)
        return node


def call(method, argument):
    return ast.Call(ast.Attribute(ast.Name("__runner__", ast.Load()), method, ast.Load()), [argument], [])


def marks_of(*owners):
    return [mark for owner in owners for mark in getattr(owner, "pytestmark", [])]


def is_left_out(marks):
    return any(mark.leaves_out() for mark in marks)


def parameter_sets(marks):
    """Each combination of the rows of the `parametrize` marks."""
    tables = [mark.rows() for mark in marks if mark.name == "parametrize"]
    for rows in itertools.product(*tables):
        yield {name: value for row in rows for name, value in row.items()}


def required_parameters(function):
    parameters = inspect.signature(function).parameters.values()
    named = [each for each in parameters if each.kind not in (each.VAR_POSITIONAL, each.VAR_KEYWORD)]
    # `mock.patch` fills in the first ones itself.
    patches = getattr(function, "patchings", [])
    patched = [patch for patch in patches if patch.new is sys.modules["unittest.mock"].DEFAULT]
    return [each.name for each in named if each.default is each.empty][len(patched) :]


def raised_by_tests(error, files):
    """Whether the candidate had no part in it."""
    trace = error.__traceback__
    while trace and trace.tb_frame.f_code.co_filename not in files:
        trace = trace.tb_next
    return trace is None


class Runner:
    def __init__(self, source, module, candidate_file):
        self.source = source
        self.module = module
        self.candidate_file = candidate_file
        self.inherited = dict(vars(module))
        self.begun = set()
        self.began = self.begun.add
        module.__runner__ = self
        if "unittest" in source:
            import unittest

            unittest.main = lambda *_, **__: None  # It would end the process. `run` finds the same tests.

    def run(self):
        tree = ast.fix_missing_locations(Tracking().visit(ast.parse(self.source, FILE)))
        try:
            self.settled(eval(compile(tree, FILE, "exec", ast.PyCF_ALLOW_TOP_LEVEL_AWAIT), vars(self.module)))
        except SystemExit as error:
            if error.code or not self.is_own_exit(error):
                raise
        self.hook(self.module, "setup_module", self.module)
        for name, value in list(vars(self.module).items()):
            if value is self.inherited.get(name) or getattr(value, "__module__", None) != "__main__":
                continue
            if inspect.isclass(value):
                self.run_class(value)
            elif inspect.isfunction(value) and self.is_due(name, value):
                self.run_function(value)
        self.hook(self.module, "teardown_module", self.module)

    def is_own_exit(self, error):
        """As in `sys.exit(pytest.main())`. The candidate's function may be `exit` itself, which has no frame."""
        trace = error.__traceback__
        while trace.tb_next:
            trace = trace.tb_next
        if trace.tb_frame.f_code.co_filename != FILE or not raised_by_tests(error, [self.candidate_file]):
            return False
        line = self.source.split("\n")[trace.tb_lineno - 1]
        return "exit(" in line.lower()

    def is_due(self, name, function):
        if name in self.begun or hasattr(function, "fixture_options"):
            return False
        if name.startswith("test"):
            return True
        # One that the tests hand to the answer may be meant never to run.
        is_unused = len(re.findall(rf"\b{name}\b", self.source)) == 1
        return is_unused and inspect.iscoroutinefunction(function) and not required_parameters(function)

    def settled(self, value):
        if not inspect.iscoroutine(value):
            return value
        import asyncio

        return asyncio.run(value)

    async def awaited(self, value):
        if inspect.iscoroutine(value):
            await value

    def hook(self, owner, name, argument):
        if name in vars(self.module) or owner is not self.module:
            function = getattr(owner, name, None)
            if function:
                self.settled(function(argument) if required_parameters(function) else function())

    def run_function(self, test):
        marks = marks_of(test)
        for given in () if is_left_out(marks) else parameter_sets(marks):
            self.hook(self.module, "setup_function", test)
            self.run_test(test, given, [self.module])
            self.hook(self.module, "teardown_function", test)

    def run_class(self, owner):
        unittest = sys.modules.get("unittest")
        if unittest and issubclass(owner, unittest.TestCase):
            self.run_test_case(unittest, owner)
            return
        if not owner.__name__.startswith("Test"):
            return
        self.hook(owner, "setup_class", owner)
        for name, method in inspect.getmembers(owner, inspect.isroutine):
            marks = marks_of(method, owner)
            if not name.startswith("test") or is_left_out(marks):
                continue
            for given in parameter_sets(marks):
                instance = owner()
                self.hook(instance, "setup_method", method)
                self.run_test(getattr(instance, name), given, [self.module, instance])
                self.hook(instance, "teardown_method", method)
        self.hook(owner, "teardown_class", owner)

    def run_test(self, test, given, scopes):
        members = {name: getattr(scope, name) for scope in scopes for name in dir(scope)}
        fixtures = {name: member for name, member in members.items() if hasattr(member, "fixture_options")}
        with ExitStack() as stack:

            def arguments(function):
                return {name: value_of(name) for name in required_parameters(function)}

            def value_of(name):
                if name not in given:
                    if name not in fixtures:
                        raise LookupError(f"The test {test.__name__} needs `{name}`, which is no fixture of its file.")
                    fixture = fixtures[name]
                    if inspect.isgeneratorfunction(fixture):
                        given[name] = stack.enter_context(contextmanager(fixture)(**arguments(fixture)))
                    else:
                        given[name] = self.settled(fixture(**arguments(fixture)))
                return given[name]

            for name, fixture in fixtures.items():
                if fixture.fixture_options["autouse"]:
                    value_of(name)
            try:
                self.settled(test(**arguments(test)))
            except Skipped as skipped:
                if not raised_by_tests(skipped, [self.candidate_file]):
                    raise

    def run_test_case(self, unittest, case):
        if not issubclass(case, unittest.IsolatedAsyncioTestCase):
            for name, method in inspect.getmembers(case, inspect.iscoroutinefunction):
                if name.startswith("test"):
                    setattr(case, name, self.synchronous(method))
        errors = []
        candidate_file = self.candidate_file

        class Result(unittest.TestResult):
            def addError(self, test, error):
                errors.append(error[1])
                self.stop()

            addFailure = addError

            def addSubTest(self, test, subtest, error):
                if error:
                    self.addError(test, error)

            def addSkip(self, test, reason):
                error = sys.exception()
                if error and not raised_by_tests(error, [candidate_file]):
                    errors.append(error)

            def addUnexpectedSuccess(self, test):
                errors.append(AssertionError(f"{test.id()} should have failed."))

        unittest.TestLoader().loadTestsFromTestCase(case).run(Result())
        if errors:
            raise errors[0]

    def synchronous(self, method):
        @wraps(method)
        def run(*arguments):
            self.settled(method(*arguments))

        return run
