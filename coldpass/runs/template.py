"""A new project from the template that the package carries."""

import os
import shutil
import subprocess
from pathlib import Path

from coldpass.corpus.seal import LITTER
from coldpass.errors import Problem
from coldpass.runs.project import TEMPLATE

COPIED = (
    *("dvc.yaml", "params.yaml", "SEAL.json", ".dvcignore", ".gitattributes", ".dvc/config", ".dvc/.gitignore"),
    *("conf", "arms", "cards", "corpus", "stages", "hydra_plugins", "runs/published", "runs/.gitignore"),
)
"""pyproject.toml lists the same for the wheel."""
ADDED_TO = {".dvcignore", ".gitattributes"}


def create_project(folder: Path) -> None:
    """Nothing that is there is overwritten. Inside a repository the files are left for the user to commit."""
    if taken := [name for name in COPIED if name not in ADDED_TO and os.path.lexists(folder / name)]:
        raise Problem(f"{folder} already has {', '.join(taken)}. Name a new folder, such as {folder / 'benchmark'}.")
    if not shutil.which("git"):
        raise Problem("git is not installed, and DVC needs it.")
    for name in COPIED:
        source, target = TEMPLATE / name, folder / name
        target.parent.mkdir(parents=True, exist_ok=True)
        if source.is_dir():
            shutil.copytree(source, target, ignore=shutil.ignore_patterns(*LITTER), copy_function=shutil.copyfile)
        elif source.exists():
            with target.open("ab") as file:
                file.write(b"\n" * bool(file.tell()) + source.read_bytes())
    inside = _git(folder, "rev-parse", "--show-toplevel") and not _git(folder, "check-ignore", "--quiet", "dvc.yaml")
    if not inside:
        _git(folder, "init", "--quiet")


def first_commit(folder: Path) -> bool:
    """DVC's experiments need one. It is made only in a repository that has none and holds nothing else."""
    ours = {name.partition("/")[0] for name in COPIED} | {".git"}
    if {path.name for path in folder.iterdir()} != ours or _git(folder, "rev-parse", "HEAD"):
        return False
    known = _git(folder, "var", "GIT_COMMITTER_IDENT")
    who = [] if known else ["-c", "user.name=coldpass init", "-c", "user.email="]
    return _git(folder, "add", ".") and _git(folder, *who, "commit", "--quiet", "--message", "Start a coldpass project")


def _git(folder: Path, *arguments: str) -> bool:
    return subprocess.run(["git", *arguments], cwd=folder, capture_output=True, check=False).returncode == 0
