"""An answer's file from an arm's `syntax`: with `...` for each body as the model sees it, or with real bodies."""

import re
from collections.abc import Mapping, Sequence

from coldpass.arms.derived.literals import Speller
from coldpass.arms.derived.syntax import spell, uses
from coldpass.arms.modules import Module, Signature
from coldpass.corpus.types import Type

JOINED = "The files are joined in their order, so this one needs no import."


def signatures_file(speller: Speller, module: Module, earlier: Sequence[Module]) -> str:
    """It shows the imports, since a language may have several ways with modules, and the tests take just one."""
    text = module_file(speller, module, {function.name: "..." for function in module.functions}, earlier)
    if speller.syntax.joins_files and earlier:
        return f"{_comment(speller, JOINED)}\n{text}"
    return text


def module_file(speller: Speller, module: Module, bodies: Mapping[str, str], imported: Sequence[Module] = ()) -> str:
    """`bodies` holds, for each function, the expression that it returns."""
    definitions = [_record(speller, record) for record in module.records]
    definitions += [_function(speller, function, bodies[function.name]) for function in module.functions]
    text = spell(speller.syntax.file, definitions="\n\n".join(definitions), module=module.name)
    return "\n".join([*import_lines(speller, imported), text.rstrip("\n")])


def import_lines(speller: Speller, modules: Sequence[Module]) -> list[str]:
    if not speller.syntax.imports:
        return []
    lines = []
    for module in modules:
        names = [function.name for function in module.functions]
        lines.append(spell(speller.syntax.imports, names=names, **_module_words(module.name, module.file)))
    return lines


def call_of(speller: Speller, function: Signature, args: Sequence[str]) -> str:
    return spell(speller.syntax.call, name=function.name, args=args, **_module_words(function.module, function.file))


def with_exports(speller: Speller, module: Module, code: str) -> str:
    """Whether a model remembers to export a function says nothing about that function."""
    syntax = speller.syntax
    if not syntax.export:
        return code
    for function in module.functions:
        exported = rf"(?m)^[ \t]*{syntax.export_word}\b[^=(\n]*\b{re.escape(function.name)}\b"
        if not syntax.export_word or not re.search(exported, code):
            code = f"{code.rstrip()}\n{spell(syntax.export, name=function.name)}\n"
    return code


def _module_words(module: str, file: str) -> dict[str, str]:
    return {"module": module, "Module": module[0].upper() + module[1:], "file": file}


def _record(speller: Speller, record: Type) -> str:
    syntax = speller.syntax
    types = {name: speller.type(field) for name, field in record.fields.items()}
    if not syntax.record_type:
        return _comment(speller, f"{speller.record_name(record)} is {speller.record(record, types)}")
    fields = [spell(syntax.field_type, name=speller.name(name), type=field) for name, field in types.items()]
    return spell(syntax.record_type, name=speller.record_name(record), fields=fields).rstrip("\n")


def _function(speller: Speller, function: Signature, body: str) -> str:
    """Types that the signature does not declare are told in a comment above it."""
    syntax = speller.syntax
    types = {speller.name(name): speller.type(param) for name, param in function.params.items()}
    returns = speller.type(function.returns)
    lines = []
    if not uses(syntax.param, "type"):
        lines += [_comment(speller, f"{name}: {param}") for name, param in types.items()]
    if not uses(syntax.function, "returns"):
        lines.append(_comment(speller, f"Returns: {returns}"))
    params = [spell(syntax.param, name=name, type=param) for name, param in types.items()]
    lines.append(spell(syntax.function, name=function.name, params=params, returns=returns, body=body).rstrip("\n"))
    return "\n".join(lines)


def _comment(speller: Speller, text: str) -> str:
    return spell(speller.syntax.comment, text=text)
