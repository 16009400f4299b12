"""Check and compile a candidate as `vera run` does, and keep its machine code for the calls."""

import pickle
import re
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

import wasmtime
from bridge import PREFIX, Bridge, records_in, spell
from vera import ast, codegen, parser
from vera.checker import typecheck_with_artifacts
from vera.errors import Diagnostic, VeraError
from vera.resolver import ModuleResolver

BUILT = Path("built.pickle")
# Comments are matched whole, and so is a string up to an interpolation, so that no word in them is taken for a name.
CALLED = re.compile(r'--[^\n]*|"(?:[^"\\\n]|\\[^(])*"|(?<![\w.])\w+(?=\s*\()')


class Invalid(Exception):
    """The code is refused before any of it runs."""


class Unfit(Invalid):
    """It compiles, but has no function that takes the task's arguments."""


def refuse(diagnostics: list[Diagnostic]) -> None:
    if errors := [diagnostic.format() for diagnostic in diagnostics if diagnostic.severity == "error"]:
        raise Invalid("\n\n".join(errors))


class Unit:
    """A file that type-checks. With `added` imports it may also use the modules beside this script."""

    def __init__(self, file: str, source: str, added: tuple[ast.ImportDecl, ...] = ()) -> None:
        self.file, self.source = file, source
        try:
            program = parser.parse_to_ast(source, file=file)
        except VeraError as error:
            raise Invalid(error.diagnostic.format()) from None
        self.program = replace(program, imports=program.imports + added)
        resolver = ModuleResolver(_root=Path(__file__).parent if added else Path())
        self.modules = resolver.resolve_imports(self.program, Path(file))
        diagnostics, self.artifacts = typecheck_with_artifacts(
            self.program, source, file=file, resolved_modules=self.modules, collect_module_artifacts=True
        )
        refuse(resolver.errors + diagnostics)

    def compile(self) -> codegen.CompileResult:
        result = codegen.compile(
            self.program,
            source=self.source,
            file=self.file,
            resolved_modules=self.modules,
            expr_semantic_types=self.artifacts.expr_semantic_types,
            expr_target_types=self.artifacts.expr_target_types,
            module_artifacts=self.artifacts.module_artifacts,
        )
        refuse(result.diagnostics)
        return result

    def text(self, node: ast.Node) -> str:
        lines = self.source.split("\n")[node.span.line - 1 : node.span.end_line]
        lines[-1] = lines[-1][: node.span.end_column - 1]
        return "\n".join(lines)[node.span.column - 1 :]

    def function(self, name: str) -> ast.FnDecl:
        """A prompt without signatures may ask for `SafeDivide`, which is no name in Vera."""
        alike = [found for found in declared(self.program, ast.FnDecl) if _letters(found.name) == _letters(name)]
        if not alike:
            raise Unfit(f"{self.file} defines no function {name}.")
        return max(alike, key=lambda found: found.name == name)

    def takes_unit(self, function: ast.FnDecl) -> bool:
        return [ast.format_type_expr(param).lstrip("@") for param in function.params] == ["Unit"]

    def error_type(self, function: ast.FnDecl) -> str | None:
        """`E`, if the function returns `Result<T, E>`."""
        aliases = {alias.name: alias.type_expr for alias in declared(self.program, ast.TypeAliasDecl)}
        returns = function.return_type
        while isinstance(returns, ast.NamedType) and returns.name in aliases:
            returns = aliases.pop(returns.name)
        is_result = isinstance(returns, ast.NamedType) and returns.name == "Result"
        return ast.format_type_expr(returns.type_args[1]).lstrip("@") if is_result else None


def declared(program: ast.Program, kind: type) -> list[Any]:
    return [top.decl for top in program.declarations if isinstance(top.decl, kind)]


def _letters(name: str) -> str:
    return name.replace("_", "").lower()


def _require(result: codegen.CompileResult, names: list[str]) -> None:
    """Vera only warns of a function that it cannot compile, and leaves out its callers too."""
    for name in names:
        if name in result.dropped_fns:
            raise Invalid(codegen.dropped_entry_message(name, result, suggest_fn=False).partition("\nAvailable")[0])


def _bridged(unit: Unit, functions: list[dict[str, Any]]) -> Unit:
    """The bridge follows the candidate in its own file, so lines keep their numbers and `private` is no obstacle."""
    wanted = set().union(*(records_in(of) for f in functions for of in (*f.get("params", {}).values(), f["returns"])))
    imports, constructors = [ast.ImportDecl((f"{PREFIX}wire",), None)], {}
    for path, program in [(None, unit.program), *((module.path, module.program) for module in unit.modules)]:
        for data in declared(program, ast.DataDecl):
            if data.name in wanted and data.name not in constructors:
                constructors[data.name] = data.constructors[0].name
                imports += [ast.ImportDecl(path, (data.name,))] if path else []
    bridge = Bridge(constructors)
    for function in functions:
        found = unit.function(function["name"])
        bridge.entry(function, found.name, unit.text(found.effect), unit.error_type(found), unit.takes_unit(found))
    return Unit(unit.file, f"{unit.source}\n{bridge.source}", tuple(imports))


def _misfit(unit: Unit, function: dict[str, Any]) -> str:
    types = function.get("params", {}).values()
    signature = f"{', '.join(f'@{spell(of)}' for of in types)} -> @{spell(function['returns'])}".lstrip()
    records = sorted(set().union(*map(records_in, (*types, function["returns"]))))
    data = f", with {', '.join(records)} declared as the task shows" if records else ""
    return f"{unit.file}: {function['name']} must have the types ({signature}){data}."


def _compile_calls(unit: Unit, functions: list[dict[str, Any]]) -> codegen.CompileResult:
    names = [unit.function(function["name"]).name for function in functions]
    try:
        bridged = _bridged(unit, functions)
    except Invalid:
        for function in functions:
            try:
                _bridged(unit, [function])
            except Invalid:
                raise Unfit(_misfit(unit, function)) from None
        raise
    result = bridged.compile()
    _require(result, names + [f"{PREFIX}call_{function['name']}" for function in functions])
    return result


def _with_machine_code(result: codegen.CompileResult) -> tuple[codegen.CompileResult, bytes]:
    config = wasmtime.Config()
    config.wasm_exceptions = True
    try:
        return result, bytes(wasmtime.Module(wasmtime.Engine(config), result.wat).serialize())
    except wasmtime.WasmtimeError as error:
        raise Invalid(f"Vera compiled this to invalid WebAssembly: {error}") from None


def warm_up() -> None:
    """Do once what every build would do again. Vera parses its prelude many times a build, and changes no tree."""
    parser.parse = cache(parser.parse)
    unit = Unit("warm.vera", "public fn one(-> @Int) requires(true) ensures(true) effects(pure) { 1 }")
    _compile_calls(unit, [{"name": "one", "returns": {"kind": "int"}}])


def build_calls(given: dict[str, Any]) -> None:
    """Keeps a program for each file."""
    built = {}
    for unit in [Unit(file, Path(file).read_text()) for file in given["files"]]:
        if functions := [function for function in given["functions"].values() if function["file"] == unit.file]:
            try:
                built[unit.file] = _with_machine_code(_compile_calls(unit, functions))
            except Unfit as unfit:
                if given["signatures"]:
                    raise
                # No signature was shown, so it counts as compiling, as it would in a language with reflection.
                unit.compile()
                built[unit.file] = str(unfit)
    BUILT.write_bytes(pickle.dumps(built))


def _kept_apart(source: str, token: str) -> str:
    """Rename each function that both the tests and the answer define, within the tests."""
    answer, _, tests = source.partition(token)
    definition = re.compile(r"\bfn\s+(\w+)")
    shared = set(definition.findall(answer)) & set(definition.findall(tests))
    return answer + token + CALLED.sub(lambda word: f"{word[0]}_of_tests" if word[0] in shared else word[0], tests)


def build_tests(file: str, token: str) -> None:
    """The tests are the public functions after the token that take nothing. One fails if it traps or gives false."""
    unit = Unit(file, _kept_apart(Path(file).read_text(), token))
    first = unit.source.partition(token)[0].count("\n") + 1
    public = [top.decl for top in unit.program.declarations if top.visibility == "public"]
    functions = [found for found in public if isinstance(found, ast.FnDecl) and found.span.line > first]
    found = [function for function in functions if not function.params or unit.takes_unit(function)]
    tests = {test.name: unit.text(test.return_type) == "Bool" for test in found}
    if not tests:
        raise Invalid(f"The tests of {file} hold no public function without parameters.")
    result = unit.compile()
    _require(result, list(tests))
    BUILT.write_bytes(pickle.dumps((_with_machine_code(result), tests)))
