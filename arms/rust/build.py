"""Build `program` from a Rust candidate, or fix it: `build.py call|fix FILE...`, `build.py test TOKEN TESTED FILE...`.

One file is the crate's root. Several are its modules. Our code is appended to each, so it reaches what is not `pub`.
"""

import glob
import json
import os
import signal
import subprocess
import sys
import traceback
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from items import opened, without_main

Sources = dict[str, str]
Json = dict[str, Any]

ROOT = "coldpass-root.rs"
EDITIONS = ("2021", "2024")
"""The prompt names none, and each refuses some code that is ordinary in the other."""
FIX_ROUNDS = 4
"""As many as `cargo fix` makes: one fixed error may uncover the next."""


def word(name: str) -> str:
    return f"{name}_" if name in ("crate", "self", "super") else f"r#{name}"


def module_of(path: str) -> str:
    return word(Path(path).stem.replace("-", "_"))


def die_by(number: int) -> None:
    """The judge must see that a signal ended the build, and not an error in the code."""
    sys.stderr.flush()
    if number != signal.SIGKILL:
        signal.signal(number, signal.SIG_DFL)
    os.kill(os.getpid(), number)


def errors(sources: Sources, edition: str, *options: str, root: str = "") -> list[Json]:
    """Compile, with `root` added to the crate's root. No errors means success."""
    if len(sources) > 1:
        sources = {ROOT: "".join(f'#[path = "{path}"] pub mod {module_of(path)};\n' for path in sources), **sources}
    first = next(iter(sources))
    for path, code in sources.items():
        Path(path).write_text(code + (root if path == first else ""), newline="")
    rustc = os.environ["RUSTC"]
    linker = [f"-Clinker={path}" for path in glob.glob(f"{glob.escape(os.path.dirname(rustc))}/*-conda-linux-gnu-cc")]
    flags = os.environ["RUSTFLAGS"].split()
    if not any(flag.startswith("--edition") for flag in flags):
        flags.append(f"--edition={edition}")
    command = [rustc, *flags, *linker, "--crate-name=solution", "--error-format=json"]
    done = subprocess.run([*command, *options, first], capture_output=True, text=True, errors="replace", check=False)
    lines = done.stderr.split("\n")
    if not done.returncode:
        return []
    # What is no JSON is rustc's own end, such as a lack of memory.
    print(*(line for line in lines if line[:1] not in "{"), sep="\n", end="", file=sys.stderr)
    if done.returncode < 0:
        die_by(-done.returncode)
    said = [json.loads(line) for line in lines if line.startswith("{")]
    found = [one for one in said if one["level"].startswith("error") and not one["message"].startswith("aborting")]
    return found or [{"rendered": "", "spans": [], "children": []}]


def own_errors(sources: Sources, edition: str) -> list[Json]:
    """With code generation, since rustc finds a certain overflow or division by zero only then."""
    return errors(sources, edition, "--crate-type=lib", "--emit=obj")


def edition_and_errors(sources: Sources) -> tuple[str, list[Json]]:
    """The edition that the code is written in, and its errors there."""
    older, newer = EDITIONS
    in_older = own_errors(sources, older)
    if not in_older:
        return older, []
    in_newer = own_errors(sources, newer)
    asks_for_newer = any(f"Rust {newer}" in error["rendered"] for error in in_older)
    return (newer, in_newer) if asks_for_newer or not in_newer else (older, in_older)


def records_in(types: list[Json]) -> Iterator[Json]:
    for one in types:
        yield from records_in([*one.get("items", []), *one.get("fields", {}).values()])
        if one["kind"] == "record":
            yield one


def words_of(value: Any, wanted: Json) -> str:
    """An argument as driver.rs reads it."""
    kind, items = wanted["kind"], wanted.get("items", [])
    if kind == "optional":
        return "-" if value is None else words_of(value, items[0])
    if kind == "str":
        return f"s{len(value)}" + "".join(f" c{ord(letter)}" for letter in value)
    if kind in ("list", "tuple"):
        return f"l{len(value)}" + "".join(f" {words_of(item, items[at % len(items)])}" for at, item in enumerate(value))
    if kind == "map":
        entries = (f" {words_of(key, {'kind': 'str'})} {words_of(item, items[0])}" for key, item in value.items())
        return f"m{len(value)}" + "".join(entries)
    if kind == "record":
        return "r0" + "".join(f" {words_of(value[name], field)}" for name, field in wanted["fields"].items())
    return ("b" if kind == "bool" else "n") + json.dumps(value)


def with_glue(path: str, code: str, functions: list[Json]) -> str:
    """With a child module that calls the file's functions, and takes and gives the records that the file declares."""
    text = "use crate::coldpass_driver::*;"
    types = [one for function in functions for one in (*function["params"].values(), function["returns"])]
    records = {record["name"]: record.get("fields", {}) for record in records_in(types)}
    wanted = {f"struct {name}" for name in records} | {f"fn {function['name']}" for function in functions}
    code, ways = opened(without_main(code), wanted)
    for name, fields in records.items():
        if f"struct {name}" in ways:
            own = f"super::{ways[f'struct {name}']}{name}"
            take = "".join(f"{word(field)}: Take::take(words), " for field in fields)
            give = "".join(f'format!("\\"{field}\\":{{}}", Give::give(&self.{word(field)})), ' for field in fields)
            text += f"""
impl Take for {own} {{ fn take(words: &mut Words) -> Self {{ words.take::<u8>('r'); Self {{ {take} }} }} }}
impl Give for {own} {{ fn give(&self) -> String {{ join('{{', &[{give}], '}}') }} }}"""
    for number, function in enumerate(functions):
        if function["file"] == path:
            names = [f"a{at}" for at in range(len(function["params"]))]
            way = ways.get(f"fn {function['name']}", "")
            text += f"""
pub fn call{number}(words: &mut Words) -> String {{
    {"".join(f"let {name} = Take::take(words); " for name in names)}words.called = true;
    Give::give(&super::{way}{word(function["name"])}({", ".join(names)}))
}}"""
    return f"{code}\npub(crate) mod coldpass_glue {{ {text} }}\n"


def build_driver(sources: Sources) -> list[str]:
    given = json.loads(Path("calls.json").read_text())
    functions, numbers = list(given["functions"].values()), list(given["functions"])
    with open("arguments", "w") as file:
        for call in given["calls"]:
            number = numbers.index(call["function"])
            print(f"f{number}", *map(words_of, call["args"], functions[number]["params"].values()), file=file)
    within = {path: f"{module_of(path)}::" if len(sources) > 1 else "" for path in sources}
    arms = "".join(f"{n} => {within[f['file']]}coldpass_glue::call{n}(words), " for n, f in enumerate(functions))
    options = ["--extern", f"coldpass_driver={os.environ['RUST_DRIVER']}", "-o", "program"]
    root = f"""extern crate coldpass_driver;
fn main() {{ coldpass_driver::drive("{given["token"]}", |n, words| match n {{ {arms} _ => ::std::unreachable!() }}) }}
"""
    joined = {path: with_glue(path, code, functions) for path, code in sources.items()}
    if not errors(joined, EDITIONS[0], *options, root=root):
        return []
    edition, own = edition_and_errors(sources)
    if own:
        return [error["rendered"] for error in own]
    # A lint that the candidate denies and meets itself, such as `unsafe_code`, is not for our code.
    if not (found := errors(joined, edition, "--cap-lints=allow", *options, root=root)):
        return []
    if not found[0]["spans"]:  # The linker's.
        return [error["rendered"] for error in found]
    # The first lines alone, since the rest would quote our code.
    lines = dict.fromkeys(error["rendered"].partition("\n")[0] + "\n" for error in found)
    return ["The code does not have the signatures that were given.\n", *lines]


def build_tests(sources: Sources, token: str, tested: str) -> list[str]:
    sources[tested], _, tests = sources[tested].partition(f"\n// {token}\n")
    Path("hidden-tests.rs").write_text(tests)
    way = json.dumps(os.path.relpath("hidden-tests.rs", os.path.dirname(tested) or "."))
    joined = f"""{sources[tested]}
mod hidden_tests {{ use super::*; include!({way}); }}
#[test] fn hidden_tests_{token}() {{}}
"""
    # The driver's crate fixes the order of hash maps.
    options = ["--test", "--extern", f"coldpass_driver={os.environ['RUST_DRIVER']}", "-o", "program"]
    found: dict[str, list[Json]] = {}
    for edition in EDITIONS:
        found[edition] = errors(sources | {tested: joined}, edition, *options, root="extern crate coldpass_driver;\n")
        if not found[edition]:
            return []
    edition, own = edition_and_errors(sources)
    return [error["rendered"] for error in own or found[edition]]


def fix(sources: Sources) -> None:
    """Apply, for each error, the first suggestion that rustc marks as safe for a machine to apply."""
    for _ in range(FIX_ROUNDS):
        edits: list[tuple[str, int, int, str]] = []
        for error in edition_and_errors(sources)[1]:
            for spans in (child["spans"] for child in error["children"]):
                safe = [span for span in spans if span["suggestion_applicability"] == "MachineApplicable"]
                new = [(s["file_name"], s["byte_start"], s["byte_end"], s["suggested_replacement"]) for s in safe]
                if new and all(edit[0] in sources for edit in new):
                    if not any(a[0] == b[0] and a[1] <= b[2] and b[1] <= a[2] for a in new for b in edits):
                        edits += new
                    break
        if not edits:
            break
        for path, start, end, text in sorted(edits, reverse=True):
            content = sources[path].encode()
            sources[path] = (content[:start] + text.encode() + content[end:]).decode()
    for path, code in sources.items():
        Path(path).write_text(code, newline="")


def main(arguments: list[str]) -> int:
    try:
        return build(arguments)
    except Exception:  # A warm interpreter would print nothing.
        traceback.print_exc()
        return 1


def build(arguments: list[str]) -> int:
    mode, *files = arguments
    sources = {path: Path(path).read_bytes().decode() for path in (files[2:] if mode == "test" else files)}
    if mode == "fix":
        fix(sources)
        return 0
    said = build_tests(sources, *files[:2]) if mode == "test" else build_driver(sources)
    print(*said, sep="", end="", file=sys.stderr)
    return int(bool(said))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
