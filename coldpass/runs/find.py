"""The run that `RUN` names. It may be a stranger's, so it is only ever read, and only within its folder."""

import os
import re
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

import msgspec

from coldpass.corpus.load import Suite, load_suite
from coldpass.corpus.seal import LITTER, Content, clean_questions, read_sealed, read_suite
from coldpass.errors import Problem
from coldpass.measures.samples import Measured, attempts_of, score_run
from coldpass.project.layout import Project
from coldpass.records.runs import Run, Sample
from coldpass.runs.folder import read_run, read_samples
from coldpass.runs.index import with_clean_hashes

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
        """With the run's tasks as they were asked."""
        name = self.run.suite
        copied = (self.folder / "corpus").exists()
        content = read_suite(self.folder, name) if copied else read_sealed(Project.find().root, name)[name]
        suite = load_suite(name, content)
        recorded = {task.id: task.question for task in self.run.covered}
        for task, question in clean_questions(recorded, content).items():
            if task not in suite.tasks or suite.tasks[task].question != question:
                where = Path(self.folder if copied else "", "corpus", name, task)
                raise Problem(f"{where} is missing, or is not the task that the run {self.name} asked.")
            suite.tasks[task] = msgspec.structs.replace(suite.tasks[task], question=recorded[task])
        return suite

    def _content(self) -> Content:
        """The run's copy of its suite, or else the project's as it is now."""
        if (self.folder / "corpus").exists():
            return read_suite(self.folder, self.run.suite)
        project = Project.near()
        return read_suite(project.root, self.run.suite) if project else {}

    def samples(self) -> Iterator[Sample]:
        for sample in read_samples(self.folder):
            if not all(one.reply.intact and one.judgement.intact for one in attempts_of(sample)):
                raise Problem(f"The run {self.name} has been edited. `coldpass verify` says where.")
            yield sample

    def measured(self) -> Measured:
        arms = {name: msgspec.structs.replace(a, error_class=None, constructs={}) for name, a in self.run.arms.items()}
        scores = score_run(msgspec.structs.replace(self.run, arms=arms), self.samples())
        return Measured(self.name, with_clean_hashes(self.run, self._content()), scores)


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
    forms = [(run.suite, r"(?!\.\.?$)[^/\0]+"), *((name, r"\w[\w .+-]*") for name in (run.provider, *run.arms))]
    for name, form in forms:
        if not re.fullmatch(form, name):
            raise Problem(f"{folder}/run.json names `{name}`, which is no plain name.")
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
