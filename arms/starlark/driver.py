"""Runs a Starlark candidate: `driver.py call START` for vectors, `driver.py test FILE TOKEN` for hidden tests."""

import json
import os
import re
import sys

import starlark

DIALECT = starlark.Dialect.standard()
GLOBALS = starlark.Globals.standard()
# Comments and strings are matched whole, so that no word in them is taken for a name. So are attributes.
WORDS = re.compile(r"""(?s)#[^\n]*|"{3}.*?"{3}|'{3}.*?'{3}|"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|\.?\w+""")

# Values cross to and from Python as JSON does, which has no tuples and would turn NaN into None.
BRIDGE = """
def typed(value, wanted):
    kind = wanted["kind"]
    if value == None or kind in ("bool", "int", "float", "str"):
        return value
    if kind == "optional":
        return typed(value, wanted["items"][0])
    if kind == "tuple":
        return tuple([typed(item, member) for item, member in zip(value, wanted["items"])])
    if kind == "list":
        return [typed(item, wanted["items"][0]) for item in value]
    return {key: typed(value[key], wanted["items"][0] if kind == "map" else wanted["fields"][key]) for key in value}

def plain(value, depth):
    kind = type(value)
    if kind in ("list", "tuple"):
        return depth > 0 and all([plain(item, depth - 1) for item in value])
    if kind == "dict":
        return depth > 0 and all([type(key) == "string" and plain(item, depth - 1) for key, item in value.items()])
    return kind in ("NoneType", "bool", "int", "string") or (kind == "float" and value - value == 0)

def call(args, params):
    value = target(*[typed(arg, param) for arg, param in zip(args, params)])
    return ["value", value] if plain(value, 13) else ["other", repr(value)]
"""


class Invalid(Exception):
    """The code is refused before any of it runs."""


def describe(error):
    text = re.sub(r"(?m)^  (File <builtin>.*|\* <bridge>.*\n.*)\n", "", str(error))
    text = re.sub(r"(?m)(^  \* .*\n.*\n)\1+", r"\1", text)
    return text.replace("Traceback (most recent call last):\nerror", "error").rstrip()


class Loader:
    def __init__(self):
        self.modules = {}

    def evaluate(self, file, source):
        module = starlark.Module()
        starlark.eval(module, starlark.parse(file, source, DIALECT), GLOBALS, starlark.FileLoader(self.load))
        return module.freeze()

    def load(self, label):
        file = os.path.normpath(label.lstrip("/:"))
        if file not in self.modules:
            if not file.endswith(".star") or not os.path.isfile(file):
                raise Invalid(f"cannot load {label}: there is no such file")
            self.modules[file] = None
            with open(file) as source:
                self.modules[file] = self.checked(file, source.read())
        if self.modules[file] is None:
            raise Invalid(f"cannot load {label}: the files load each other")
        return self.modules[file]

    def checked(self, file, source):
        try:
            return self.evaluate(file, source)
        except starlark.StarlarkError as error:
            if "Invalid: " in str(error):
                raise Invalid(describe(error).replace("Invalid: ", "")) from None
            try:  # Parsing and names are checked first, so only their errors come before this line's.
                self.evaluate(file, f"fail('ran')\n{source}")
            except starlark.StarlarkError as first:
                if "error: fail: ran\n" not in str(first):
                    raise Invalid(describe(error)) from None
            raise


def answers(given, start):
    loader, bridges = Loader(), {}
    try:
        for file in given["files"]:
            loader.load(file)
    except Invalid as error:
        yield "compile_error", str(error)
        return
    except starlark.StarlarkError as error:
        yield from [("crash", describe(error))] * (len(given["calls"]) - start)
        return
    for call in given["calls"][start:]:
        function = given["functions"][call["function"]]
        name, file = function["name"], function["file"]
        try:
            if name not in bridges:
                bridges[name] = loader.evaluate("<bridge>", f'load("{file}", target = "{name}")\n{BRIDGE}')
            yield bridges[name].call("call", call["args"], list(function.get("params", {}).values()))
        except starlark.StarlarkError as error:
            text = describe(error)
            if name not in bridges:
                yield "crash", f"{file} defines no function {name}."
            elif "--> <bridge>" in text:
                yield "crash", re.sub(r"(?s)\n *--> <bridge>.*", "", text)
            else:
                yield "crash" if "error: Starlark call stack overflow" in text else "error", text


def arrange_tests(file, token):
    """Rename what the tests define and the answer does too, and call each test function that nothing calls."""
    with open(file) as source:
        answer, _, tests = source.read().partition(f"\n# {token}\n")
    shared = defined_names(answer) & defined_names(tests)
    tests = WORDS.sub(lambda word: f"{word[0]}_of_tests" if word[0] in shared else word[0], tests)
    words = WORDS.findall(tests)
    uncalled = [name for name in re.findall(r"(?m)^def (test\w*)\(\)", tests) if words.count(name) == 1]
    with open(file, "w") as source:
        source.write(f"{answer}\n\n{tests}" + "".join(f"{name}()\n" for name in uncalled))


def defined_names(code):
    return {function or variable for function, variable in re.findall(r"(?m)^(?:def (\w+)|(\w+) *=(?!=))", code)}


def main(arguments):
    if arguments[0] == "test":
        arrange_tests(*arguments[1:])
        try:
            Loader().load(arguments[1])
        except (Invalid, starlark.StarlarkError) as error:
            print("Not valid Starlark:\n" * isinstance(error, Invalid) + describe(error), file=sys.stderr)
            return 1
        print(arguments[2])
        return 0
    with open("calls.json") as file:
        given = json.load(file)
    for kind, content in answers(given, int(arguments[1])):
        print(given["token"], json.dumps({kind: content}), flush=True)
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
