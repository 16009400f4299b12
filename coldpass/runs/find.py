"""The run that `RUN` names. It may be a stranger's, so it is only ever read, and only within its folder."""

import os
import re
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

import msgspec

from coldpass.corpus.load import Suite
from coldpass.corpus.seal import LITTER, read_sealed, read_suite
from coldpass.errors import Problem
from coldpass.measures.samples import Measured, score_run
from coldpass.project.layout import Project
from coldpass.records.runs import Run, Sample
from coldpass.runs.folder import read_run, read_samples
from coldpass.runs.recorded_tasks import Corpus, load_suites, todays_questions, with_todays_hashes

MOST_FILES = 100_000
LARGEST_RECORDS = 2 << 30
"""Of the files that grow with the number of attempts."""
LARGEST_OTHER = 64 << 20


@dataclass(frozen=True)
class FoundRun:
    name: str
    folder: Path
    run: Run
    own: bool
    """Made by this project's stages, and not published: it has no manifest and no copy of its tasks."""

    def suite(self) -> Suite:
        """All the run's suites as one, with its tasks as they were asked."""
        corpus = self._corpus(sealed=True)
        suite = load_suites(corpus)
        unchanged = todays_questions(self.run, corpus)
        for task in self.run.covered:
            if task.id not in unchanged:
                where = Path(self.folder if self._has_corpus else "", "corpus", *self.run.locate(task.id))
                raise Problem(f"{where} is missing, or is not the task that the run {self.name} asked.")
            suite.tasks[task.id] = msgspec.structs.replace(suite.tasks[task.id], question=task.question)
        return suite

    @property
    def _has_corpus(self) -> bool:
        return (self.folder / "corpus").exists()

    def _corpus(self, *, sealed: bool) -> Corpus:
        """The run's copy of its suites, or else the project's as they are now."""
        names = [suite.name for suite in self.run.suites]
        if self._has_corpus:
            return {name: read_suite(self.folder, name) for name in names}
        if sealed:
            return {name: read_sealed(Project.find().root, name)[name] for name in names}
        project = Project.near()
        return {name: read_suite(project.root, name) for name in names} if project else {}

    def samples(self) -> Iterator[Sample]:
        for sample in read_samples(self.folder):
            if not all(one.reply.intact and one.judgement.intact for one in sample.attempts):
                raise Problem(f"The run {self.name} has been edited. `coldpass verify` says where.")
            yield sample

    def measured(self) -> Measured:
        arms = {name: msgspec.structs.replace(a, error_class=None, constructs={}) for name, a in self.run.arms.items()}
        scores = score_run(msgspec.structs.replace(self.run, arms=arms), self.samples())
        return Measured(self.name, with_todays_hashes(self.run, self._corpus(sealed=False)), scores)


@contextmanager
def open_run(name: str) -> Iterator[FoundRun]:
    """A published name, `current`, `previous`, a folder or a DVC experiment's name. Only a path needs no project."""
    with ExitStack() as stack:
        folder, own = Path(name), False
        if "/" not in name and name not in (".", "..") and (Project.near() or not folder.is_dir()):
            project = Project.find()
            if name in ("current", "previous"):
                folder, own = project.root / "runs" / name, True
            elif name and (project.published / name).is_dir():
                folder = project.published / name
            elif not folder.is_dir():
                folder, own = Path(stack.enter_context(tempfile.TemporaryDirectory())) / "run", True
                _fetch_experiment(project, name, folder)
        if (folder / "run.json").exists():
            files_of(folder)
        yield FoundRun(name if own else folder.resolve().name, folder, _checked(read_run(folder), folder), own)


def files_of(folder: Path) -> list[str]:
    """Refuse what could lead out of the folder, or take long to read."""
    files, folders, seen = [], [""], 0
    while folders:
        within = folders.pop()
        with os.scandir(folder / within) as entries:
            for entry in entries:
                path, seen = within + entry.name, seen + 1
                largest = LARGEST_RECORDS if path.endswith((".jsonl", ".csv", ".html", ".js", ".md")) else LARGEST_OTHER
                if seen > MOST_FILES:
                    raise Problem(f"{folder} holds more than {MOST_FILES:,} files, which no run may.")
                if entry.name in LITTER:
                    continue
                if entry.is_dir(follow_symlinks=False):
                    folders.append(f"{path}/")
                elif not entry.is_file(follow_symlinks=False):
                    raise Problem(f"{entry.path} is a link or a special file, which no run may hold.")
                elif entry.stat().st_size > largest:
                    raise Problem(f"{entry.path} is larger than {largest >> 20:,} MiB, which no run's file may be.")
                else:
                    files.append(path)
    return sorted(files)


def _checked(run: Run, folder: Path) -> Run:
    # The suite names a folder, and the others go into Hydra's overrides.
    suites = [suite.name for suite in run.suites]
    forms = [(name, r"(?!\.\.?$)[^/\0]+") for name in (run.suite, *suites)]
    forms += [(name, r"\w[\w .+-]*") for name in (run.provider, *run.arms)]
    for name, form in forms:
        if not re.fullmatch(form, name):
            raise Problem(f"{folder}/run.json names `{name}`, which is no plain name.")
    if run.suite != "+".join(suites) or run.heldout != any(suite.heldout for suite in run.suites):
        raise Problem(f"{folder}/run.json is damaged: `suite` or `heldout` does not follow from `suites`.")
    names = [task.id for task in run.covered], [cell.name for cell in run.cells]
    empty = not run.covered or bool(run.tasks) != bool(run.cells)
    if run.n < 1 or empty or any(len(set(some)) < len(some) for some in names):
        raise Problem(f"{folder}/run.json is damaged: it needs samples, tasks and cells, and none of them twice.")
    if unknown := {*(cell.arm for cell in run.cells), *(one.arm for one in run.deterministic)} - run.arms.keys():
        raise Problem(f"{folder}/run.json is damaged: it says nothing of the arm {unknown.pop()}.")
    return run


def _fetch_experiment(project: Project, name: str, folder: Path) -> None:
    os.environ["DVC_NO_ANALYTICS"] = "1"
    from dvc.exceptions import DvcException
    from dvc.repo import Repo
    from dvc.scm import resolve_rev

    known = ", ".join(["current", "previous", *sorted(path.name for path in project.published.glob("*/"))])
    fault = f"There is no run named {name}. Give a folder, a DVC experiment or one of: {known}."
    try:
        with Repo(str(project.root)) as repo:
            revision = resolve_rev(repo.scm, name)
            fault = f"DVC's cache holds no finished run for {name}. `dvc exp pull` may fetch it."
            with repo.switch(revision):
                repo.dvcfs.get("runs/current", str(folder))
    except (DvcException, FileNotFoundError):
        raise Problem(fault) from None
