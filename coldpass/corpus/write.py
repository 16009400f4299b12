"""Tasks as files."""

import json
import re
import tempfile
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import msgspec
import yaml

from coldpass.corpus.parse import Content
from coldpass.corpus.seal import Seal, drift, read_seal, read_suite, seal_of, write_seal
from coldpass.errors import Problem


def vectors_file(lines: Iterable[Any]) -> bytes:
    return ("[\n" + ",\n".join(f"  {json.dumps(line, ensure_ascii=False)}" for line in lines) + "\n]\n").encode()


def task_file(**keys: Any) -> bytes:
    """A key whose value is None is left out."""
    given = msgspec.to_builtins({key: value for key, value in keys.items() if value is not None})
    return yaml.dump(given, Dumper=yaml.CSafeDumper, sort_keys=False, allow_unicode=True, encoding="utf-8")


def require_plain_names(*names: str) -> None:
    for name in names:
        if not re.fullmatch(r"[^\W_][\w.-]*", name):
            raise Problem(f"`{name}` cannot name a suite or a task. Use letters, digits, `-` and `_`.")


def new_folder(root: Path, *names: str) -> Path:
    """A place under corpus/ where nothing is yet."""
    require_plain_names(*names)
    folder = root.joinpath("corpus", *names)
    if folder.exists():
        raise Problem(f"corpus/{'/'.join(names)} is there already. Choose another name, or delete it.")
    return folder


def write_files(folder: Path, content: Content) -> None:
    for path, data in content.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(data)


def add_sealed_suite(root: Path, name: str, content: Content) -> None:
    """Add the suite whole or not at all. Adding the same one again changes nothing.

    Other suites keep the seal that they have, drift included.
    """
    require_plain_names(name)
    seal = read_seal(root)
    sealed = seal_of(name, dict(sorted(content.items())))
    present = read_suite(root, name)
    if not present or drift(Seal(seal.format, {name: sealed}), {name: present}):
        folder = new_folder(root, name)
        folder.parent.mkdir(exist_ok=True)
        with tempfile.TemporaryDirectory(dir=root, prefix=".importing-") as scratch:
            write_files(Path(scratch, name), content)
            Path(scratch, name).rename(folder)
    write_seal(root, seal.suites | {name: sealed})
