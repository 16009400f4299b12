"""What a task needs of a language."""

from collections.abc import Iterator
from typing import Any

from coldpass.corpus.types import parse_type
from coldpass.records.tasks import NeutralTask


def type_names(task: NeutralTask) -> set[str]:
    """Each name by which `lacks` can mean a type that the task uses. `map[list]` stands for a map of any list."""
    names: set[str] = set()
    for function in task.functions:
        for text in (*function.params.values(), function.returns):
            for part in parse_type(text, task.records).parts():
                inner_kinds = [inner.kind for inner in (*part.items, *part.fields.values())]
                names.add(part.kind)
                names.add(str(part).replace(" ", ""))
                names.add(f"{part.kind}[{','.join(inner_kinds)}]")
                names.update(f"{part.kind}[{kind}]" for kind in inner_kinds)
    return names


def integers_in(value: Any) -> Iterator[int]:
    if type(value) is int:
        yield value
    elif type(value) is dict:
        yield from integers_in(list(value.values()))
    elif type(value) is list:
        for item in value:
            yield from integers_in(item)


def has_exact_results(task: NeutralTask) -> bool:
    """Plain equality with the expected value is then the whole judgement."""
    for function in task.functions:
        parts = parse_type(function.returns, task.records).parts()
        if function.order != "fixed" or any(part.kind == "float" for part in parts):
            return False
    return True
