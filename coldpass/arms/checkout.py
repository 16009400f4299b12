"""Which commit of a framework is being judged."""

import subprocess
from pathlib import Path

from coldpass.records.runs import Checkout


def checkout_at(path: Path, project: Path) -> Checkout | None:
    """Return None unless git tracks files there. A benchmark within the checkout does not make it dirty."""
    folder = path if path.is_dir() else path.parent
    paths = [f":(literal){path}"]
    if project.is_relative_to(path) and project != path:
        paths.append(f":(exclude,literal){project}")
    commit = _git(folder, "rev-parse", "--verify", "HEAD")
    if not commit or not _git(folder, "ls-files", "--", *paths):
        return None
    changes = _git(folder, "status", "--porcelain", "--untracked-files=normal", "--", *paths)
    return Checkout(commit, clean=changes == "")


def describe_checkout(checkout: Checkout) -> str:
    state = "" if checkout.clean else ", with uncommitted changes"
    return f"commit {checkout.commit[:12]}{state}"


def _git(folder: Path, *arguments: str) -> str | None:
    """Without optional locks, git writes nothing in the checkout."""
    argv = ["git", "--no-optional-locks", *arguments]
    try:
        done = subprocess.run(argv, cwd=folder, stdin=subprocess.DEVNULL, capture_output=True, check=True)
    except (OSError, subprocess.CalledProcessError):
        return None
    return done.stdout.decode(errors="replace").strip()
