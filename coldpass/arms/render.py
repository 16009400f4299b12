"""An arm's templates, filled in for a task: the signatures that the model sees, and the driver."""

import json
import re
from collections.abc import Callable
from functools import cache, partial
from typing import TYPE_CHECKING, Any

from coldpass.arms.arm import SIGNATURES, Arm, in_case, refuse_stub
from coldpass.corpus.types import Type, parse_type
from coldpass.errors import Problem
from coldpass.records.base import Record
from coldpass.records.files import Files
from coldpass.records.tasks import Function, NeutralTask, Order

if TYPE_CHECKING:
    import jinja2


class Signature(Record, frozen=True):
    name: str
    """In the arm's own case."""
    module: str
    file: str
    params: dict[str, Type]
    returns: Type
    order: Order = "fixed"


class Module(Record, frozen=True):
    name: str
    file: str
    records: list[Type]
    """Those that no earlier module uses, each after the records that it holds."""
    functions: list[Signature]


class Call(Record, frozen=True):
    function: Signature
    args: list[Any]


def modules_of(arm: Arm, task: NeutralTask) -> list[Module]:
    modules = []
    declared: set[str] = set()
    for module in task.modules:
        functions = [_signature(arm, task, function) for function in task.functions if function.module == module]
        records = [record for record in _records_of(functions) if record.name not in declared]
        declared.update(record.name for record in records)
        modules.append(Module(module, arm.file_name(module), records, functions))
    return modules


def _signature(arm: Arm, task: NeutralTask, function: Function) -> Signature:
    return Signature(
        name=arm.function_name(task, function.name),
        module=function.module,
        file=arm.file_name(function.module),
        params={name: parse_type(text, task.records) for name, text in function.params.items()},
        returns=parse_type(function.returns, task.records),
        order=function.order,
    )


def _records_of(functions: list[Signature]) -> list[Type]:
    records = {}
    for function in functions:
        for used in (*function.params.values(), function.returns):
            for part in used.parts():
                if part.kind == "record":
                    records[part.name] = part
    return list(records.values())


def calls_of(arm: Arm, task: NeutralTask, modules: list[Module]) -> list[Call]:
    """All that a driver learns of the vectors."""
    functions = {function.name: function for module in modules for function in module.functions}
    called = {function.name: functions[arm.function_name(task, function.name)] for function in task.functions}
    return [Call(called[vector.call], vector.args) for vector in task.vectors]


def signatures(arm: Arm, task: NeutralTask) -> Files:
    owner = next((layer for layer in arm.chain if SIGNATURES in layer.files), None)
    if owner is None:
        raise Problem(f"arms/{arm.name}/{SIGNATURES} is missing. It shows the model a task's functions.")
    refuse_stub(f"arms/{owner.name}/{SIGNATURES}", owner.files[SIGNATURES])
    modules = modules_of(arm, task)
    return {module.file: render(owner, SIGNATURES, module=module, modules=modules).strip("\n") for module in modules}


def render(arm: Arm, template: str, **values: object) -> str:
    types = {kind: text for layer in reversed(arm.chain) for kind, text in layer.config.types.items()}
    try:
        return _environment(tuple(arm.files.items()), tuple(types.items())).get_template(template).render(values)
    except Exception as error:  # A template is the user's code, and may raise anything.
        line = f":{error.lineno}" if hasattr(error, "lineno") else ""
        raise Problem(f"arms/{arm.name}/{template}{line}: {error}") from None


def _spell(types: dict[str, str], wanted: Type) -> str:
    if wanted.kind not in types and wanted.kind != "record":
        raise ValueError(f"the arm's `types` has no `{wanted.kind}`; add it there, or to `lacks`")
    inside = wanted.name or ", ".join(_spell(types, item) for item in wanted.items)
    return types.get(wanted.kind, "{}").replace("{}", inside, 1)


def _quoted(text: str, escape: str = "\\u{%x}") -> str:
    """A string literal in which all but plain ASCII is escaped, so that no value can become code."""
    return '"' + re.sub(r"[^A-Za-z0-9 _.,:;=+*/<>!?()\[\]-]", lambda match: escape % ord(match[0]), text) + '"'


@cache
def _environment(files: tuple[tuple[str, str], ...], types: tuple[tuple[str, str], ...]) -> "jinja2.Environment":
    import jinja2

    environment = jinja2.Environment(
        loader=jinja2.DictLoader(dict(files)),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    filters: dict[str, Callable[..., str]] = {
        "type": partial(_spell, dict(types)),
        "quoted": _quoted,
        "json": json.dumps,
        "camel": partial(in_case, case="camel"),
        "pascal": partial(in_case, case="pascal"),
        "kebab": partial(in_case, case="kebab"),
    }
    environment.filters.update(filters)
    return environment
