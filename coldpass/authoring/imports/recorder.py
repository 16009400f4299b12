"""Runs in the sandbox, as a candidate: calls a source's own solution, and reports what went in and what came out.

Values travel as JSON, in which an object is a tag for what JSON lacks.
"""

import inspect
import json
import sys
from typing import Any

_loaded: dict[str, Any] = {}


def tagged(value: Any) -> Any:
    if value is None or isinstance(value, bool | int | float | str):
        return value
    if isinstance(value, list):
        return [tagged(item) for item in value]
    if isinstance(value, tuple):
        return {"tuple": [tagged(item) for item in value]}
    if isinstance(value, set | frozenset):
        return {"set": [tagged(item) for item in sorted(value, key=repr)]}
    if isinstance(value, dict):
        return {"dict": [[tagged(key), tagged(item)] for key, item in value.items()]}
    return {"other": type(value).__name__}


def untagged(text: str) -> Any:
    def build(tag: dict[str, Any]) -> Any:
        kind, items = tag.popitem()
        if kind == "other":
            return type(items, (), {})()
        return {"tuple": tuple, "set": frozenset, "dict": dict}[kind](items)

    return json.loads(text, object_hook=build)


def load(program: str) -> str:
    sys.setrecursionlimit(10_000)
    exec(program, _loaded)
    return ""


def call(entry: str, arguments: str) -> str:
    """Give the result of one call."""
    return json.dumps(tagged(_loaded[entry](*untagged(arguments))))


def watch(entry: str, tests: str) -> str:
    """Run the tests, and give the arguments and the result of each call that they make."""
    solution = _loaded[entry]
    calls = []

    def watched(*args: Any, **keywords: Any) -> Any:
        given = inspect.signature(solution).bind(*args, **keywords)
        given.apply_defaults()
        before = tagged(list(given.arguments.values()))
        result = solution(*args, **keywords)
        calls.append(json.dumps([before, tagged(result)]))
        return result

    # The tests get names of their own, so that the solution's calls to itself are not recorded.
    exec(tests, {**_loaded, entry: watched})
    return f"[{','.join(dict.fromkeys(calls))}]"
