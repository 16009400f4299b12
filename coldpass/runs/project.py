"""Where things lie in a benchmark project."""

import os
from dataclasses import dataclass
from pathlib import Path

from coldpass.errors import Problem

PACKAGE = Path(__file__).resolve().parent.parent
TEMPLATE = PACKAGE / "template" if (PACKAGE / "template").is_dir() else PACKAGE.parent
"""What `coldpass init` copies: inside the wheel, or the checkout itself."""


@dataclass(frozen=True)
class Project:
    root: Path
    home: Path
    """The user's own copy of the project. It differs from `root` in a queued experiment, which runs in a clone."""

    @classmethod
    def find(cls) -> "Project":
        for root in (Path.cwd(), *Path.cwd().parents):
            if (root / "conf/config.yaml").is_file() and (root / "stages/preflight.py").is_file():
                return cls(root, Path(os.environ.get("DVC_ROOT", root)).resolve())
        raise Problem(f"{Path.cwd()} is not in a coldpass project. Go to one, or make one with `coldpass init DIR`.")

    @property
    def store(self) -> Path:
        return self.home / "runs/store"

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
    def hidden(self) -> tuple[Path, ...]:
        """Every place that holds vectors, references or replies: git and DVC keep copies, as does the package."""
        roots = {self.root, self.home, TEMPLATE}
        places = {root / name for root in roots for name in ("corpus", "runs", "runs/store", ".dvc")}
        places |= {folder / ".git" for root in roots for folder in (root, *root.parents)}
        return tuple(sorted(place.resolve() for place in places if place.exists()))
