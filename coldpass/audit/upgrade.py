"""Bring a project's copied files up to the installed release. The record of the release is written last."""

import shutil
import tempfile
from dataclasses import dataclass
from pathlib import Path

from coldpass import __version__
from coldpass.audit.upgrade_corpus import CorpusChanges, plan_corpus
from coldpass.audit.upgrade_cost import CostEstimate
from coldpass.corpus.seal import read_suite, suite_names, write_seal
from coldpass.project.layout import TEMPLATE, Project
from coldpass.project.merge import FileChanges, apply_writes, has_conflict, merge_files
from coldpass.project.release import Release, read_release, write_release
from coldpass.project.snapshots import Snapshot, folder_hash, read_snapshot, take_snapshot
from coldpass.project.suites import CONFORMANCE
from coldpass.replies.stored import keep_replies
from coldpass.runs.folder import read_run
from coldpass.runs.index import published_folders, read_index, write_index


@dataclass(frozen=True)
class Upgrade:
    files: FileChanges
    corpus: CorpusChanges
    copied_runs: list[Path]
    """The project's unedited copies of the bundled runs. They go, and their replies stay in the store."""
    costs: list[str]

    @property
    def lines(self) -> list[str]:
        runs = [f"removed: runs/published/{run.name}/, which is now read from the package" for run in self.copied_runs]
        return [*self.files.lines, *self.corpus.files.lines, *runs]


def plan_upgrade(project: Project, version: str) -> Upgrade:
    """Work out the way from an earlier release, and write nothing."""
    old = read_snapshot(version)
    new = take_snapshot(TEMPLATE)
    copied_runs = [folder for folder in published_folders(project) if _is_copy(folder, old, new)]
    own_runs = [folder for folder in published_folders(project) if folder not in copied_runs]
    files = merge_files(project.root, old.files, new.files)
    corpus = plan_corpus(project, old, frozen=_heldout_suites(own_runs))

    suites = {name: read_suite(project.root, name) for name in suite_names(project.root) if name != CONFORMANCE}
    runs = {folder.name: folder for folder in (*own_runs, project.previous, project.current)}
    costs = CostEstimate(project, runs, old, new).lines(files, suites, suites | corpus.suites)
    return Upgrade(files, corpus, copied_runs, costs)


def apply_upgrade(project: Project, upgrade: Upgrade) -> None:
    for folder in upgrade.copied_runs:
        _drop_run(project, folder)
    if upgrade.corpus.files.writes:
        write_seal(project.root, upgrade.corpus.seals)
        apply_writes(project.root, upgrade.corpus.files.writes)
    apply_writes(project.root, upgrade.files.writes)
    write_release(project, Release(__version__, upgrade.files.conflicts))


def open_conflicts(project: Project, *, dry_run: bool) -> list[str]:
    """List the files that still hold conflict markers, and strike the others from the record."""
    release = read_release(project)
    conflicts = [path for path in release.conflicts if has_conflict(project.root / path)]
    if conflicts != release.conflicts and not dry_run:
        write_release(project, Release(release.coldpass, conflicts))
    return conflicts


def _is_copy(folder: Path, old: Snapshot, new: Snapshot) -> bool:
    if folder.name not in old.runs or folder.name not in new.runs or folder.is_symlink():
        return False
    return folder_hash(folder) == old.runs[folder.name]


def _heldout_suites(runs: list[Path]) -> set[str]:
    names: set[str] = set()
    for folder in runs:
        names.update(suite.name for suite in read_run(folder).suites if suite.heldout)
    return names


def _drop_run(project: Project, folder: Path) -> None:
    keep_replies(project, folder)
    write_index(project, [entry for entry in read_index(project).runs if entry.name != folder.name])
    with tempfile.TemporaryDirectory(dir=project.published.parent, prefix=".upgrading-") as scratch:
        shutil.move(folder, scratch)  # Half a run would hide the bundled one of its name.
