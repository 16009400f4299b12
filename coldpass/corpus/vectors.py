"""From the lines of `vectors.json` to vectors whose values fit their task's types."""

from typing import Any

import msgspec
from msgspec import UNSET

from coldpass.corpus.files import VectorLine
from coldpass.corpus.types import Type, conform, parse_type
from coldpass.records.tasks import Function, NeutralTask, Vector


class _TypedFunction:
    def __init__(self, function: Function, records: dict[str, dict[str, str]]) -> None:
        self.name = function.name
        self.params: dict[str, Type] = {name: parse_type(text, records) for name, text in function.params.items()}
        self.returns = parse_type(function.returns, records)

    def vector(self, line: VectorLine, *, draft: bool) -> Vector:
        if len(line.args) != len(self.params):
            raise ValueError(f"`args` has {len(line.args)} values, but {self.name} takes ({', '.join(self.params)})")
        args = []
        for value, name in zip(line.args, self.params, strict=True):
            args.append(conform(value, self.params[name], name))
        if line.rejects and line.expect is not UNSET:
            raise ValueError("it has both `expect` and `rejects`")
        if line.rejects:
            return Vector(self.name, args, rejects=True)
        if line.expect is not UNSET:
            return Vector(self.name, args, conform(line.expect, self.returns, "`expect`"))
        if draft:
            return Vector(self.name, args, UNSET)
        raise ValueError("it has neither `expect` nor `rejects`; `coldpass check --fill` asks the reference")


def load_vectors(task: NeutralTask, lines: Any, *, draft: bool) -> list[Vector]:
    """Those of earlier modules come first. A fault raises ValueError."""
    if not isinstance(lines, list):
        raise ValueError("it must hold a list of vectors")
    functions = {function.name: _TypedFunction(function, task.records) for function in task.functions}
    only_function = task.functions[0].name if len(functions) == 1 else ""
    vectors = []
    for number, data in enumerate(lines, 1):
        try:
            line = msgspec.convert(data, VectorLine)
            call = line.call or only_function
            if call not in functions:
                raise ValueError(f"`call` must be one of {', '.join(functions)}")
            vectors.append(functions[call].vector(line, draft=draft))
        except (ValueError, msgspec.ValidationError) as error:
            raise ValueError(f"vector {number}: {error}") from None

    uncalled = functions.keys() - {vector.call for vector in vectors}
    if uncalled:
        raise ValueError(f"no vector calls {', '.join(sorted(uncalled))}")
    position = {function.name: task.modules.index(function.module) for function in task.functions}
    return sorted(vectors, key=lambda vector: position[vector.call])
