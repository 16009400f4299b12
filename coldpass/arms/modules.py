"""A task's modules, functions and calls, with the names that they have in one arm."""

from typing import Any

from coldpass.arms.arm import Arm
from coldpass.corpus.types import Type, parse_type
from coldpass.records.base import Record
from coldpass.records.tasks import Function, NeutralTask, Order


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
        params={name: _respelt(arm, task, parse_type(text, task.records)) for name, text in function.params.items()},
        returns=_respelt(arm, task, parse_type(function.returns, task.records)),
        order=function.order,
    )


def _respelt(arm: Arm, task: NeutralTask, wanted: Type) -> Type:
    """A record whose name the language reserves gets a `_` after it, as a function does."""
    name = wanted.name
    if name and any(name in layer.config.reserved for layer in arm.chain):
        while name == wanted.name or name in task.records:
            name += "_"
    items = [_respelt(arm, task, item) for item in wanted.items]
    fields = {field: _respelt(arm, task, inner) for field, inner in wanted.fields.items()}
    return Type(wanted.kind, items, name, fields)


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
