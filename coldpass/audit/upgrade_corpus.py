"""Bring a project's copies of the bundled suites up to the installed release, task by task."""

from dataclasses import dataclass, field

from coldpass.corpus.parse import Content
from coldpass.corpus.seal import SuiteSeal, read_seal, read_sealed, read_suite, seal_of, suite_names
from coldpass.project.layout import TEMPLATE, Project
from coldpass.project.merge import FileChanges
from coldpass.project.snapshots import Snapshot, short_hashes
from coldpass.project.suites import CONFORMANCE, reference_arm

Hashes = dict[str, str]
"""A suite's files by path."""


@dataclass
class CorpusChanges:
    seals: dict[str, SuiteSeal]
    """The whole seal afterwards."""
    files: FileChanges = field(default_factory=FileChanges)
    suites: dict[str, Content] = field(default_factory=dict)
    """The new content of each suite in which a task changes."""


def plan_corpus(project: Project, old: Snapshot, frozen: set[str]) -> CorpusChanges:
    """Write nothing. No task of a `frozen` suite changes."""
    changes = CorpusChanges(dict(read_seal(project.root).suites))
    for name in suite_names(project.root):
        if name == CONFORMANCE:
            _drop_copies(changes, project, old.suites.get(name, {}))
        elif name in old.suites and name in suite_names(TEMPLATE):
            _update_suite(changes, project, name, old.suites[name], is_frozen=name in frozen)
    return changes


def _drop_copies(changes: CorpusChanges, project: Project, old: Hashes) -> None:
    """Of the conformance suite, only what the user has added or edited stays. It keeps the seal that it has."""
    own = short_hashes(read_suite(project.root, CONFORMANCE))
    copies = {path for path in own if own[path] == old.get(path)}
    if not copies:
        return
    changes.files.writes |= {f"corpus/{CONFORMANCE}/{path}": None for path in copies}
    changes.files.lines.append(
        f"removed: {len(copies)} unedited files of corpus/{CONFORMANCE}/, which is now read from the package; "
        f"{len(own) - len(copies)} of yours stay"
    )
    new = short_hashes(read_suite(TEMPLATE, CONFORMANCE))
    for task in _changed_tasks(old, new):
        changes.files.lines.append(f"changed in the package: {CONFORMANCE}/{task}")

    sealed = changes.seals.pop(CONFORMANCE, SuiteSeal({}, {}))
    files = {path: digest for path, digest in sealed.files.items() if path not in copies}
    if files:
        kept = {_task_of(path) for path in files}
        tasks = {task: seal for task, seal in sealed.tasks.items() if task in kept}
        changes.seals[CONFORMANCE] = SuiteSeal(tasks, files)


def _update_suite(changes: CorpusChanges, project: Project, name: str, old: Hashes, *, is_frozen: bool) -> None:
    released = read_suite(TEMPLATE, name)
    new = short_hashes(released)
    content = read_suite(project.root, name)
    own = short_hashes(content)
    if own.keys().isdisjoint(old):  # It is the user's own suite, under the name of a bundled one.
        return
    left_behind = {reference_arm(path) for path in old} - {reference_arm(path) for path in own}
    copied_arms = {reference_arm(path) for path in old | new} - left_behind
    for task in _changed_tasks(old, new):
        paths = [path for path in old | new if _task_of(path) == task and reference_arm(path) in copied_arms]
        differing = [path for path in paths if own.get(path) != new.get(path)]
        where = f"corpus/{name}/{task}"
        if not differing:
            continue
        if any(own.get(path) != old.get(path) for path in differing):
            changes.files.lines.append(f"kept: {where}, which you have edited; this release changes it too")
        elif is_frozen:
            changes.files.lines.append(f"kept: {where}, which this release changes; you have published it as held out")
        else:
            for path in differing:
                changes.files.write(f"corpus/{name}/{path}", released.get(path), "CHANGED, and sealed anew")
            content = {path: data for path, data in content.items() if path not in differing}
            content |= {path: released[path] for path in differing if path in released}
            changes.suites[name] = dict(sorted(content.items()))
    if name in changes.suites:
        read_sealed(project.root, name)  # An edit that the user has not sealed must not be sealed in passing.
        changes.seals[name] = seal_of(name, changes.suites[name])


def _changed_tasks(old: Hashes, new: Hashes) -> list[str]:
    return sorted({_task_of(path) for path in old | new if old.get(path) != new.get(path)})


def _task_of(path: str) -> str:
    """A file of the suite itself, such as suite.yaml, stands for itself."""
    return path.partition("/")[0]
