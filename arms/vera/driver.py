"""Runs a Vera candidate: `build`, then `call START`, for vectors; `build-tests FILE TOKEN`, then `test TOKEN`.

Loading this script starts no thread, so it is sound to fork. Wasmtime starts its own when it first compiles.
"""

import json
import pickle
import random
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from unittest import mock

import wasmtime
from bridge import PREFIX, from_wire, to_wire
from building import BUILT, Invalid, build_calls, build_tests, warm_up
from vera import codegen
from vera.codegen.api import WasmTrapError

# Checks on a value. Any other trap is a fault of the run, such as a full stack, and so is a measure that does not
# decrease: that is how Vera stops a recursion that would never end.
CHECKS = {
    *("contract_violation", "assertion_failed", "uncaught_exception", "nat_guard", "nat_underflow", "overflow"),
    *("divide_by_zero", "index_out_of_bounds", "string_index_out_of_bounds", "float_conversion"),
}

warm_up()


class Failed(Exception):
    """Holds `error` or `crash`, and the text."""


def describe(trap: WasmTrapError) -> str:
    """In the layout of `vera run`, with the candidate's frames alone."""
    frames = [
        f"  in {frame.func}  ({frame.file}:{frame.line_start})"
        for frame in trap.frames
        if frame.line_start and PREFIX not in frame.func
    ]
    backtrace = ["Source backtrace:", *dict.fromkeys(frames)] if frames else []
    fix = ["Fix:", f"  {trap.fix}"] if trap.fix else []
    return "\n".join([f"Error: {trap}", *backtrace, *fix]).replace(f"{PREFIX}call_", "")


def execute(program: tuple[codegen.CompileResult, bytes], name: str, arguments: list[str]) -> Any:
    """In a new instance. Vera would compile to machine code again for each call, against the limit on the run."""
    result, machine_code = program
    load = wasmtime.Module.deserialize
    random.seed(1)
    try:
        with mock.patch.object(wasmtime, "Module", lambda engine, _: load(engine, machine_code)):
            ended = codegen.execute(result, name, raw_args=arguments, stdin="", env_vars={}, capture_stderr=True)
    except WasmTrapError as trap:
        checked = trap.kind in CHECKS and not str(trap).startswith("decreases() measure")
        raise Failed("error" if checked else "crash", describe(trap)) from None
    if ended.exit_code is not None:
        raise Failed("crash", f"Error: The program exited early, with status {ended.exit_code}.")
    return ended.value


def answers(given: dict[str, Any], start: int) -> Iterator[tuple[str, Any]]:
    programs = pickle.loads(BUILT.read_bytes())
    for call in given["calls"][start:]:
        function = given["functions"][call["function"]]
        if isinstance(programs[function["file"]], str):
            yield "crash", programs[function["file"]]
            continue
        arguments = json.dumps(list(map(to_wire, call["args"], function.get("params", {}).values())))
        try:
            said = json.loads(execute(programs[function["file"]], f"{PREFIX}call_{function['name']}", [arguments]))
        except Failed as failed:
            yield failed.args
        else:
            is_err = isinstance(said, str)
            yield ("error", f"Err({said})") if is_err else ("value", from_wire(said[0], function["returns"]))


def run_tests(token: str) -> int:
    program, tests = pickle.loads(BUILT.read_bytes())
    try:
        for name, gives_bool in tests.items():
            if not execute(program, name, []) and gives_bool:
                raise Failed("error", f"{name} returned false.")
    except Failed as failed:
        print(failed.args[1], file=sys.stderr)
        return 1
    print(token)
    return 0


def main(arguments: list[str]) -> int:
    try:
        match arguments:
            case ["build"]:
                build_calls(json.loads(Path("calls.json").read_text()))
            case ["build-tests", file, token]:
                build_tests(file, token)
            case ["test", token]:
                return run_tests(token)
            case ["call", start]:
                given = json.loads(Path("calls.json").read_text())
                for kind, content in answers(given, int(start)):
                    print(given["token"], json.dumps({kind: content}), flush=True)
    except Invalid as error:
        print(error, file=sys.stderr)
        return 1
    except (RecursionError, MemoryError) as error:  # On code that is nested very deep, or very large.
        print(f"{type(error).__name__}: {error}", file=sys.stderr)
        return 1
    except Exception as error:
        print(f"Internal compiler error: {type(error).__name__}: {error}", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
