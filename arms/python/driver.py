"""Runs a Python candidate: `driver.py call START` for vectors, `driver.py test FILE TOKEN` for hidden tests."""

import builtins

# A candidate may replace builtins and modules' members, so the driver keeps its own.
__builtins__ = dict(vars(builtins))

import collections  # noqa: F401  (loaded once here for the many candidates that import it)
import math  # noqa: F401
import re
import string  # noqa: F401
import sys
import typing  # noqa: F401
from json import loads
from json.encoder import encode_basestring_ascii as quote
from os import dup, getcwd, listdir, unlink, write
from random import seed
from types import ModuleType

LAST_FRAMES = 5
PACKAGE = "answer_package"
HERE = __file__.rpartition("/")[0]
POOLS = re.compile("multiprocessing|ProcessPool")
BEYOND_STATEMENTS = re.compile(r"(?m)\b(async|await|pytest|unittest|exit)\b|^[ \t]*(def +test|class )")


def typed(value, wanted):
    """JSON has no tuples."""
    kind = wanted["kind"]
    if value is None or kind in ("bool", "int", "float", "str"):
        return value
    if kind == "optional":
        return typed(value, wanted["items"][0])
    if kind == "tuple":
        return tuple(map(typed, value, wanted["items"]))
    if kind == "list":
        return [typed(item, wanted["items"][0]) for item in value]
    return {
        key: typed(item, wanted["items"][0] if kind == "map" else wanted["fields"][key]) for key, item in value.items()
    }


def encode(value):
    """Only the built-in types' own methods are asked, so that a subclass cannot speak for itself."""
    kind = type(value)
    if value is None or kind is bool:
        return {None: "null", True: "true", False: "false"}[value]
    if issubclass(kind, str):
        return quote(value)
    if issubclass(kind, int):
        return int.__repr__(value)
    if issubclass(kind, float):
        return float.__repr__(value).replace("nan", "NaN").replace("inf", "Infinity")
    for sequence in (list, tuple):
        if issubclass(kind, sequence):
            return f"[{','.join(map(encode, sequence.__iter__(value)))}]"
    if issubclass(kind, dict):
        return "{" + ",".join(f"{quote(key)}:{encode(item)}" for key, item in dict.items(value)) + "}"
    raise TypeError


def shown(value):
    try:
        return repr(value)
    except Exception:
        return f"a {type(value).__name__} that cannot be shown"


def describe(error, sources):
    """A traceback of the candidate's own frames, laid out alike on every version of Python."""
    if isinstance(error, SyntaxError) and error.filename in sources:
        frames, message = [(error.filename, error.lineno or 1, "")], error.msg
    else:
        frames, message, trace = [], str(error), error.__traceback__
        while trace:
            code = trace.tb_frame.f_code
            # Comprehensions have frames of their own only before Python 3.12.
            inlined = code.co_name in ("<listcomp>", "<dictcomp>", "<setcomp>") and frames
            if code.co_filename in sources:
                name = frames.pop()[2] if inlined else f", in {code.co_name}"
                frames.append((code.co_filename, trace.tb_lineno or 1, name))
            trace = trace.tb_next
    text = ""
    for file, number, name in list(dict.fromkeys(frames))[-LAST_FRAMES:]:
        line = "".join(sources[file].split("\n")[number - 1 : number]).strip()
        text += f'File "{file}", line {number}{name}\n    {line}\n'
    return f"{text}{type(error).__name__}: {message}".removesuffix(": ")


def read(file):
    with open(file, "rb", buffering=0) as source:
        return source.read().decode()


def own_module(file, name):
    """Load a file beside this one. Few candidates need it, and its imports would slow the others down."""
    module = sys.modules[name] = ModuleType(name)
    exec(compile(read(f"{HERE}/{file}"), file, "exec"), vars(module))
    return module


def allow_pools(sources):
    if any(map(POOLS.search, sources)):
        own_module("pools.py", "coldpass_pools").install()


def module_for(file):
    module = sys.modules[file.removesuffix(".py").replace("/", ".")] = ModuleType(file.removesuffix(".py"))
    module.__builtins__, module.__file__ = builtins, file
    # So that `from .other import name` works as well as `from other import name`.
    package = sys.modules.setdefault(PACKAGE, ModuleType(PACKAGE))
    package.__path__, module.__package__ = [getcwd()], PACKAGE
    sys.modules[f"{PACKAGE}.{module.__name__}"] = module
    return module


def find(module, name, signatures):
    """Where no signature was shown, it may be a method of any class."""
    names = vars(module)
    for owner in () if signatures or name in names else list(names.values()):
        if isinstance(owner, type) and name in vars(owner):
            return getattr(owner(), name)
    return names.get(name)


def answers(given, start):
    sources = {file: read(file) for file in given["files"]}
    try:
        codes = {file: compile(source, file, "exec") for file, source in sources.items()}
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        yield "compile_error", quote(describe(error, sources))
        return
    allow_pools(sources.values())
    modules, broken = {}, None
    for call in given["calls"][start:]:
        function = given["functions"][call["function"]]
        try:
            for file, code in codes.items():
                if function["file"] not in modules and file not in modules and not broken:
                    modules[file] = module_for(file)
                    exec(code, vars(modules[file]))
        except BaseException as error:
            broken = describe(error, sources)
        try:
            target = None if broken else find(modules[function["file"]], function["name"], given["signatures"])
        except BaseException as error:
            target, broken = None, describe(error, sources)
        if not callable(target):
            yield "crash", quote(broken or f"{function['file']} defines no function {function['name']}.")
            continue
        arguments = list(map(typed, call["args"], function.get("params", {}).values()))
        try:
            value = target(*arguments)
        except BaseException as error:
            deliberate = isinstance(error, Exception) and not isinstance(error, RecursionError)
            yield "error" if deliberate else "crash", quote(describe(error, sources))
            continue
        if "order" in function and type(value) in (set, frozenset):  # Where no order is asked for, a set will do.
            value = list(value)
        try:
            yield "value", encode(value)
        except (TypeError, ValueError, RecursionError):
            yield "other", quote(shown(value))


def send(descriptor, text):
    content = text.encode(errors="replace")
    while content:
        content = content[write(descriptor, content) :]


class AnswerNames(dict):
    """The tests' builtins: what the answer's variables hold at the moment, and then Python's own."""

    def __init__(self, names):
        # The interpreter reads these without asking `__missing__`.
        super().__init__(__import__=__import__, __build_class__=__build_class__, iter=iter, getattr=getattr)
        self.names = names

    def __missing__(self, name):
        return self.names[name] if name in self.names else vars(builtins)[name]


def tests_module(answer):
    """The tests run as a script that sees the answer's names. What they define replaces none for the answer."""
    module = sys.modules["__main__"] = ModuleType("__main__")
    names = vars(answer)
    vars(module).update({name: value for name, value in names.items() if callable(value)})
    module.__builtins__ = AnswerNames(names)
    module.__file__ = answer.__file__
    module.__package__ = PACKAGE
    return module


def run_tests(tests, answer):
    module = tests_module(answer)
    if not BEYOND_STATEMENTS.search(tests):
        exec(compile(tests, "tests", "exec"), vars(module))
        return
    testing = own_module("testing.py", "coldpass_testing")
    own_module("pytest_api.py", "pytest")
    testing.Runner(tests, module, answer.__file__).run()


def test(out, file, token):
    """The two parts are compiled apart, so that a candidate cannot swallow the tests in a string or a decorator."""
    source = read(file)
    unlink(file)
    candidate, tests = source.split(f"\n# {token}\n")
    allow_pools([source, *(read(path) for path in listdir() if path.endswith(".py"))])
    try:
        answer = module_for(file)
        exec(compile(candidate, file, "exec"), vars(answer))
        run_tests(tests, answer)
    except BaseException as error:
        send(2, f"\n{describe(error, {file: candidate, 'tests': tests})}\n")
        return 1
    send(out, f"\n{token}\n")
    return 0


def reopen_streams():
    """Those of a warm interpreter were opened on other files, and still take themselves to be seekable."""
    sys.stdin = sys.__stdin__ = open(0, closefd=False)  # noqa: SIM115
    sys.stdout = sys.__stdout__ = open(1, "w", closefd=False, errors="surrogateescape")  # noqa: SIM115
    sys.stderr = sys.__stderr__ = open(2, "w", buffering=1, closefd=False, errors="backslashreplace")  # noqa: SIM115


def main(arguments):
    out = dup(1)
    reopen_streams()
    sys.argv[1:] = []
    sys.path.insert(0, getcwd())
    builtins.exit = builtins.quit = sys.exit  # What `site` would have given.
    seed(0)
    if arguments[0] == "test":
        return test(out, *arguments[1:])
    given = loads(read("calls.json"))
    for kind, content in answers(given, int(arguments[1])):
        send(out, f'\n{given["token"]} {{"{kind}":{content}}}\n')
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
