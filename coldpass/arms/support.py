"""An arm's own files, and its framework's programs, in a folder that confined commands may read."""

import shlex
import shutil
from pathlib import Path

from coldpass.arms.arm import Arm
from coldpass.arms.toolchain import Words, expand, fill
from coldpass.sandbox.tree import as_changes, write_tree

PROGRAMS = ".programs"
"""The subfolder that goes in front of PATH."""


def lay_support(arm: Arm, words: Words, folder: Path, work: Path) -> tuple[Words, dict[str, str]]:
    """Gives the arm's words and its `env`, as they are with its files in `folder`."""
    words = {**words, "arm": str(folder), "work": str(work)}
    env = {name: fill(str(value), words) for name, value in arm.config.env.items()}
    # Each program sets the arm's variables itself, so that they do not reach an agent's own runtime.
    exports = "".join(f"export {shlex.quote(f'{name}={value}')}\n" for name, value in env.items())
    programs = {
        f"{PROGRAMS}/{name}": f'#!/bin/sh\n{exports}exec {shlex.join(expand(command, words))} "$@"\n'
        for name, command in (arm.config.project.programs if arm.config.project else {}).items()
    }
    write_tree(folder, {path: file for path, file in as_changes(arm.files | programs).items() if file})
    return words, env


def lay_links(arm: Arm, words: Words, project: Path) -> None:
    """`project` has just been written, so it holds no link. A link takes the place of any file in its way."""
    assert arm.config.project
    for path, target in arm.config.project.links.items():
        link = project / path
        for place in (*reversed(link.parents), link):
            if place.is_relative_to(project) and place.is_file():
                place.unlink()
        shutil.rmtree(link, ignore_errors=True)
        link.parent.mkdir(parents=True, exist_ok=True)
        link.symlink_to(fill(target, words))
