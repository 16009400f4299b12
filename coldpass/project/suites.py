"""A project's suites, and the bundled ones that it draws on.

A bundled suite is copied and sealed when a command first names it. Only `conformance` stays in the package: the
project holds and seals just what it adds to that suite.
"""

import sys
import tempfile
from collections.abc import Collection, Iterator
from pathlib import Path

from coldpass.corpus.load import Suite, load_suite
from coldpass.corpus.parse import Content, by_folder
from coldpass.corpus.seal import SuiteSeal, read_seal, read_sealed, read_suite, seal_of, suite_names, write_seal
from coldpass.corpus.write import write_files
from coldpass.project.layout import TEMPLATE, Project

CONFORMANCE = "conformance"


def known_suites(project: Project) -> list[str]:
    """The project's suites and the bundled ones."""
    return sorted({*suite_names(project.root), *suite_names(TEMPLATE)})


def copy_if_bundled(project: Project, name: str) -> None:
    """Nothing happens if the project has a suite of that name, or has sealed one."""
    if name == CONFORMANCE or name not in suite_names(TEMPLATE) or name in read_seal(project.root).suites:
        return
    from filelock import FileLock

    with FileLock(project.root / ".dvc/tmp/suites.lock"):
        if _is_only_bundled(project, name):
            copy_suite(project.root, name)
            print(f"Copied the bundled suite {name} to corpus/{name}/, and sealed it.", file=sys.stderr)


def reference_arm(path: str) -> str | None:
    """The arm whose reference a suite's file belongs to, if it is part of one."""
    parts = path.split("/")
    return parts[2] if len(parts) > 3 and parts[1] == "reference" else None


def copy_suite(root: Path, name: str, only_arms: Collection[str] | None = None) -> None:
    """The folder appears whole or not at all. Other suites keep the seal that they have."""
    seal = read_seal(root)
    content = read_sealed(TEMPLATE, name)[name]
    sealed = read_seal(TEMPLATE).suites[name]
    if only_arms is not None:
        content = {path: data for path, data in content.items() if reference_arm(path) in (None, *only_arms)}
        sealed = seal_of(name, content)
    (root / "corpus").mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(dir=root, prefix=".copying-") as scratch:
        write_files(Path(scratch, name), content)
        Path(scratch, name).rename(root / "corpus" / name)
    write_seal(root, seal.suites | {name: sealed})


def suite_files(project: Project, name: str) -> Content:
    """Read a suite as it is now, sealed or not. Nothing is copied."""
    if _is_only_bundled(project, name):
        return read_suite(TEMPLATE, name)
    return with_bundled_part(name, read_suite(project.root, name))


def sealed_files(project: Project, name: str) -> Content:
    copy_if_bundled(project, name)
    return with_bundled_part(name, read_sealed(project.root, name)[name])


def with_bundled_part(name: str, own: Content) -> Content:
    """Lay the project's files of `conformance` over the package's. Any other suite is whole already."""
    if name != CONFORMANCE:
        return own
    return dict(sorted((read_suite(TEMPLATE, name) | own).items()))


def seal_own_part(name: str, own: Content) -> SuiteSeal:
    whole = seal_of(name, with_bundled_part(name, own))
    tasks = {task: whole.tasks[task] for task in by_folder(own)}
    return SuiteSeal(tasks, {path: whole.files[path] for path in own})


def suites_with_references(project: Project, arm: str) -> Iterator[Suite]:
    """Load each suite that has a reference for the arm, the smallest first. Nothing is copied."""
    own = read_seal(project.root).suites
    bundled = read_seal(TEMPLATE).suites
    seals = list(own.items())
    seals += [(name, seal) for name, seal in bundled.items() if name == CONFORMANCE or name not in own]
    sizes = {}
    for name, seal in seals:
        if any(arm in task.references for task in seal.tasks.values()):
            sizes[name] = len(seal.tasks)

    for name in sorted(sizes, key=lambda name: sizes[name]):
        if name in own or name == CONFORMANCE:
            yield load_suite(name, sealed_files(project, name))
        else:
            yield load_suite(name, read_suite(TEMPLATE, name))


def _is_only_bundled(project: Project, name: str) -> bool:
    if name not in suite_names(TEMPLATE) or (project.root / "corpus" / name).exists():
        return False
    return name not in read_seal(project.root).suites
