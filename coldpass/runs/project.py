"""Where things lie in a benchmark project."""

import fcntl
import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from coldpass.errors import Problem
from coldpass.hashing import hash_bytes, hash_data

PACKAGE = Path(__file__).resolve().parent.parent
TEMPLATE = PACKAGE / "template" if (PACKAGE / "template").is_dir() else PACKAGE.parent
"""What `coldpass init` copies: inside the wheel, or the checkout itself."""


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
            if _is_project(root):
                home = Path(os.environ.get("DVC_ROOT", root)).resolve()
                return cls(root, home if _is_project(home) and root.is_relative_to(home / ".dvc") else root)
        return None

    @classmethod
    def find(cls, folder: Path | None = None) -> "Project":
        if project := cls.near(folder):
            return project
        mend = "Go to one, or make one with `coldpass init DIR`."
        raise Problem(f"{folder or Path.cwd()} is not in a coldpass project. {mend}")

    @contextmanager
    def alone(self) -> Iterator[None]:
        with (self.root / "dvc.yaml").open() as lock:
            try:
                fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                raise Problem("A run is under way in this project. Wait for it to end.") from None
            yield

    @property
    def store(self) -> Path:
        return self.home / "runs/store"

    def kept(self, stamp: str) -> Path:
        """There once the store has the replies of that finished run, so that a run with nothing to do reads none."""
        return self.store / "kept" / stamp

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
        roots = {self.root, self.home, TEMPLATE}
        places = {root / name for root in roots for name in ("corpus", "pins", "runs", "runs/store", ".dvc")}
        places |= {folder / ".git" for root in roots for folder in (root, *root.parents)}
        return tuple(sorted(place.resolve() for place in places if place.exists()))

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


def code_hash(*parts: str) -> str:
    """Of the library's files in these folders or modules."""
    files = {}
    for part in parts:
        paths = (PACKAGE / part).rglob("*") if (PACKAGE / part).is_dir() else [PACKAGE / part]
        for path in paths:
            if "__pycache__" not in path.parts and path.is_file():
                files[path.relative_to(PACKAGE).as_posix()] = hash_bytes(path.read_bytes())
    return hash_data(files)


def judge_code() -> str:
    return code_hash("judge", "sandbox", "arms", "corpus", "records.py")
