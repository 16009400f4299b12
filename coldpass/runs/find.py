"""The run that `RUN` names. It may be a stranger's, so it is only ever read, and only within its folder."""

import os
import re
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from msgspec.structs import replace

from coldpass.corpus.load import Suite
from coldpass.corpus.seal import LITTER, read_suite
from coldpass.errors import Problem
from coldpass.measures.samples import Measured, score_run
from coldpass.project.layout import Project
from coldpass.project.suites import sealed_files, suite_files
from coldpass.records.runs import Run, Sample
from coldpass.records.tasks import Task
from coldpass.runs.folder import read_run, read_samples
from coldpass.runs.index import bundled_folders
from coldpass.runs.recorded_tasks import Corpus, load_suites, todays_questions, with_todays_hashes
from coldpass.runs.requests import RequestCheck

MOST_FILES = 100_000
LARGEST_RECORDS = 2 << 30
"""The limit for the files that grow with the number of attempts."""
LARGEST_OTHER = 64 << 20

_GROWING = (".jsonl", ".csv", ".html", ".js", ".md")


@dataclass(frozen=True)
class FoundRun:
    name: str
    folder: Path
    run: Run
    own: bool
    """Made by this project's stages, and not published: it has no manifest and no copy of its tasks."""

    def suite(self) -> Suite:
        """Load all the run's suites as one, with its tasks as they were asked."""
        corpus = self._corpus(sealed=True)
        suite = load_suites(corpus)
        unchanged = todays_questions(self.run, corpus)
        for task in self.run.covered:
            if task.id not in unchanged:
                where = Path("corpus", *self.run.locate(task.id))
                if self._has_corpus:
                    where = self.folder / where
                raise Problem(f"{where} is missing, or is not the task that the run {self.name} asked.")
            suite.tasks[task.id] = replace(suite.tasks[task.id], question=task.question)
        return suite

    @cached_property
    def tasks(self) -> dict[str, Task]:
        """The tasks as they were asked. A run without a copy has only those that the project still holds."""
        if self._has_corpus:
            return self.suite().tasks
        corpus = self._corpus(sealed=False)
        with suppress(Problem):
            tasks = load_suites(corpus).tasks
            return {name: tasks[name] for name in todays_questions(self.run, corpus)}
        return {}

    @property
    def _has_corpus(self) -> bool:
        return (self.folder / "corpus").exists()

    def _corpus(self, *, sealed: bool) -> Corpus:
        """Read the run's copy of its suites, or else the project's as they are now."""
        names = [suite.name for suite in self.run.suites]
        if self._has_corpus:
            return {name: read_suite(self.folder, name) for name in names}
        if sealed:
            return {name: sealed_files(Project.find(), name) for name in names}
        project = Project.near()
        if project is None:
            return {}
        return {name: suite_files(project, name) for name in names}

    def samples(self) -> Iterator[Sample]:
        """Refuse a record that was edited, or was not made for one of this run's requests."""
        check = RequestCheck(self.run, self.tasks)
        for sample in read_samples(self.folder):
            for fault in check.faults(sample):
                raise Problem(f"The run {self.name} has been edited. {fault} `coldpass verify` says more.")
            yield sample

    def measured(self) -> Measured:
        arms = {name: replace(arm, error_class=None, constructs={}) for name, arm in self.run.arms.items()}
        scores = score_run(replace(self.run, arms=arms), self.samples())
        return Measured(self.name, with_todays_hashes(self.run, self._corpus(sealed=False)), scores)


@contextmanager
def open_run(name: str) -> Iterator[FoundRun]:
    """Find a run by its name, a folder or a DVC experiment's name. Only a folder needs no project."""
    is_path = "/" in name or name in (".", "..")
    if is_path or (Path(name).is_dir() and not Project.near()):
        yield open_folder(_or_bundled(Path(name)))
        return
    project = Project.find()
    folders = _named_folders(project)
    if name in ("current", "previous"):
        yield _open(name, project.root / "runs" / name, own=True)
    elif name in folders:
        yield open_folder(folders[name])
    elif Path(name).is_dir():
        yield open_folder(Path(name))
    else:
        with tempfile.TemporaryDirectory() as scratch:
            _fetch_experiment(project, name, Path(scratch, "run"))
            yield _open(name, Path(scratch, "run"), own=True)


def open_folder(folder: Path) -> FoundRun:
    return _open(folder.resolve().name, folder, own=False)


def _or_bundled(folder: Path) -> Path:
    """`runs/published/baseline` leads to the bundled run in every project, as it does in coldpass's own."""
    place = folder.resolve()
    project = Project.near(place)
    if project and not place.exists() and place.parent == project.published:
        return _named_folders(project).get(place.name, folder)
    return folder


def _named_folders(project: Project) -> dict[str, Path]:
    """A run of the user's, published or in the working folder, hides a bundled one of the same name."""
    folders = {folder.name: folder for folder in bundled_folders() if not Path(folder.name, "run.json").exists()}
    return folders | {folder.name: folder for folder in project.published.glob("*/")}


def _open(name: str, folder: Path, *, own: bool) -> FoundRun:
    if (folder / "run.json").exists():
        files_of(folder)
    run = read_run(folder)
    _require_plain_names(run, folder)
    _require_sound_lists(run, folder)
    return FoundRun(name, folder, run, own)


def files_of(folder: Path) -> list[str]:
    """Refuse what could lead out of the folder, or take long to read."""
    files = []
    unread = [""]
    seen = 0
    while unread:
        within = unread.pop()
        with os.scandir(folder / within) as entries:
            for entry in entries:
                seen += 1
                if seen > MOST_FILES:
                    raise Problem(f"{folder} holds more than {MOST_FILES:,} files, which no run may.")
                if entry.name in LITTER:
                    continue
                if entry.is_dir(follow_symlinks=False):
                    unread.append(f"{within}{entry.name}/")
                else:
                    _require_plain_file(entry)
                    files.append(within + entry.name)
    return sorted(files)


def _require_plain_file(entry: os.DirEntry[str]) -> None:
    if not entry.is_file(follow_symlinks=False):
        raise Problem(f"{entry.path} is a link or a special file, which no run may hold.")
    largest = LARGEST_RECORDS if entry.name.endswith(_GROWING) else LARGEST_OTHER
    if entry.stat().st_size > largest:
        raise Problem(f"{entry.path} is larger than {largest >> 20:,} MiB, which no run's file may be.")


def _require_plain_names(run: Run, folder: Path) -> None:
    """A suite names a folder, and the other names go into Hydra's overrides."""
    suites = [run.suite, *(suite.name for suite in run.suites)]
    odd = [name for name in suites if not re.fullmatch(r"(?!\.\.?$)[^/\0]+", name)]
    odd += [name for name in (run.provider, *run.arms) if not re.fullmatch(r"\w[\w .+-]*", name)]
    if odd:
        raise Problem(f"{folder}/run.json names `{odd[0]}`, which is no plain name.")


def _require_sound_lists(run: Run, folder: Path) -> None:
    damaged = f"{folder}/run.json is damaged"
    joined = "+".join(suite.name for suite in run.suites)
    if run.suite != joined or run.heldout != any(suite.heldout for suite in run.suites):
        raise Problem(f"{damaged}: `suite` or `heldout` does not follow from `suites`.")

    tasks = {task.id for task in run.covered}
    cells = {cell.name for cell in run.cells}
    has_repeats = len(tasks) < len(run.covered) or len(cells) < len(run.cells)
    if run.n < 1 or not tasks or bool(run.tasks) != bool(cells) or has_repeats:
        raise Problem(f"{damaged}: it needs samples, tasks and cells, and none of them twice.")

    arms = {cell.arm for cell in run.cells} | {judged.arm for judged in run.deterministic}
    if unknown := arms - run.arms.keys():
        raise Problem(f"{damaged}: it says nothing of the arm {unknown.pop()}.")


def _fetch_experiment(project: Project, name: str, folder: Path) -> None:
    os.environ["DVC_NO_ANALYTICS"] = "1"
    from dvc.exceptions import DvcException
    from dvc.repo import Repo
    from dvc.scm import resolve_rev

    published = sorted(folder.name for folder in project.published.glob("*/"))
    known = ", ".join(dict.fromkeys(["current", "previous", *published, *_named_folders(project)]))
    fault = f"There is no run named {name}. Give a folder, a DVC experiment or one of: {known}."
    try:
        with Repo(str(project.root)) as repo:
            revision = resolve_rev(repo.scm, name)
            fault = f"DVC's cache holds no finished run for {name}. `dvc exp pull` may fetch it."
            with repo.switch(revision):
                repo.dvcfs.get("runs/current", str(folder))
    except (DvcException, FileNotFoundError):
        raise Problem(fault) from None
