"""Tasks as files."""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import yaml

from coldpass.corpus.parse import Content
from coldpass.corpus.seal import read_seal, seal_of, write_seal
from coldpass.errors import Problem


def vectors_file(lines: Iterable[Any]) -> bytes:
    return ("[\n" + ",\n".join(f"  {json.dumps(line, ensure_ascii=False)}" for line in lines) + "\n]\n").encode()


def task_file(**keys: Any) -> bytes:
    return yaml.dump(keys, Dumper=yaml.CSafeDumper, sort_keys=False, allow_unicode=True, encoding="utf-8")


def new_folder(root: Path, *names: str) -> Path:
    """A place under corpus/ where nothing is yet."""
    for name in names:
        if not name.replace("-", "").replace("_", "").replace(".", "").isalnum() or not name[0].isalnum():
            raise Problem(f"`{name}` cannot name a suite or a task. Use letters, digits, `-` and `_`.")
    if (folder := root.joinpath("corpus", *names)).exists():
        raise Problem(f"corpus/{'/'.join(names)} is there already. Choose another name, or delete it.")
    return folder


def write_files(folder: Path, content: Content) -> None:
    for path, data in content.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(data)


def add_sealed_suite(root: Path, name: str, content: Content) -> None:
    """Other suites keep the seal that they have, drift included."""
    folder, seal = new_folder(root, name), read_seal(root)
    sealed = seal_of(name, dict(sorted(content.items())))
    write_files(folder, content)
    write_seal(root, seal.suites | {name: sealed})
