"""Where things lie in a benchmark project."""

import fcntl
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from coldpass.errors import Problem
from coldpass.project.repository import Repository
from coldpass.project.store_folder import LINK, open_store

PACKAGE = Path(__file__).resolve().parent.parent
TEMPLATE = PACKAGE / "template" if (PACKAGE / "template").is_dir() else PACKAGE.parent
"""The project that the package carries: inside the wheel, or the checkout itself."""
FINISHED_NOTES = "verdicts/finished-*"
"""They lie among the stored verdicts, so that to delete those also ends the epoch."""


def _is_project(folder: Path) -> bool:
    return (folder / "conf/config.yaml").is_file() and (folder / "stages/preflight.py").is_file()


@dataclass(frozen=True)
class Project:
    root: Path
    home: Path
    """The user's own copy of the project. It differs from `root` in a queued experiment, which runs in a clone."""

    @classmethod
    def near(cls, folder: Path | None = None) -> "Project | None":
        folder = folder or Path.cwd()
        for root in (folder, *folder.parents):
            if not _is_project(root):
                continue
            home = Path(os.environ.get("DVC_ROOT", root)).resolve()
            if _is_project(home) and root.is_relative_to(home / ".dvc"):
                return cls(root, home)
            return cls(root, root)
        return None

    @classmethod
    def find(cls, folder: Path | None = None) -> "Project":
        if project := cls.near(folder):
            return project
        advice = "Go to one, or make one with `coldpass init DIR`."
        raise Problem(f"{folder or Path.cwd()} is not in a coldpass project. {advice}")

    @contextmanager
    def alone(self) -> Iterator[None]:
        """Keep other runs out. The lock is on a tracked file, since `git clean` would delete a lock file in use."""
        with (self.root / "dvc.yaml").open() as lock:
            try:
                fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                raise Problem("A run is under way in this project. Wait for it to end.") from None
            yield

    @contextmanager
    def one_stage(self) -> Iterator[None]:
        """Wait for any other stage to end. One whose run was stopped still stores the replies that are on their way."""
        folder = os.open(self.root / "stages", os.O_RDONLY)
        try:
            try:
                fcntl.flock(folder, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                print("Waiting for a stage of a stopped run to store its last replies.", file=sys.stderr, flush=True)
                fcntl.flock(folder, fcntl.LOCK_EX)
            yield
        finally:
            os.close(folder)

    @cached_property
    def store(self) -> Path:
        return open_store(self.home)

    @property
    def in_every_worktree(self) -> list["Project"]:
        """The copies of this project that share its store, itself first."""
        roots = [self.root, self.home]
        for repository in Repository.around(self.home)[:1]:
            within = self.home.relative_to(repository.top)
            roots += [top / within for top in repository.worktrees]
        return [Project(root, root) for root in dict.fromkeys(roots) if root.is_dir()]

    @property
    def current(self) -> Path:
        return self.root / "runs/current"

    @property
    def previous(self) -> Path:
        return self.root / "runs/previous"

    @property
    def published(self) -> Path:
        return self.root / "runs/published"

    @property
    def pins(self) -> Path:
        return self.root / "pins"

    @property
    def hidden(self) -> tuple[Path, ...]:
        """Every place that holds vectors, references or replies: git and DVC keep copies, as does the package."""
        places: set[Path] = set()
        for copy in self._copies:
            places.update(copy / name for name in ("corpus", "pins", "runs", LINK, ".dvc"))
        for root in (self.root, self.home, TEMPLATE):
            places.update(folder / ".git" for folder in (root, *root.parents))
            for repository in Repository.around(root):
                places.update(repository.histories)
                places.update(repository.common.glob("coldpass/chosen-*"))
        return tuple(sorted({place.resolve() for place in places if place.exists()}))

    @property
    def card_folders(self) -> tuple[Path, ...]:
        return tuple(copy / "cards" for copy in self._copies)

    @cached_property
    def _copies(self) -> list[Path]:
        """The project and the package's template, and any project in any worktree of their repositories."""
        roots = {self.root, self.home, TEMPLATE}
        copies = set(roots)
        for root in roots:
            for repository in Repository.around(root):
                copies.update(top / root.relative_to(repository.top) for top in repository.worktrees)
                copies.update(repository.folders_with("SEAL.json"))
        return sorted(copies)

    @property
    def own(self) -> tuple[Path, ...]:
        """What is no part of a toolchain, even when the project lies inside one."""
        names = (
            "conf",
            "arms",
            "cards",
            "stages",
            "hydra_plugins",
            "dvc.yaml",
            "dvc.lock",
            "params.yaml",
            "SEAL.json",
            ".venv",
        )
        return (*self.hidden, *(self.home / name for name in names))
