"""Keep a release's template for `coldpass upgrade`: `python tests/releases.py COMMIT`. See docs/upgrading.md."""

import re
import subprocess
import sys
import tempfile
from pathlib import Path

from coldpass import __version__
from coldpass.project.layout import Project
from coldpass.project.release import Release, write_release
from coldpass.project.snapshots import take_snapshot, write_snapshot

REPOSITORY = Path(__file__).parent.parent


def is_in_history(commit):
    return subprocess.run(["git", "cat-file", "-e", commit], cwd=REPOSITORY, capture_output=True).returncode == 0


def check_out(commit, folder):
    archive = subprocess.run(["git", "archive", commit], cwd=REPOSITORY, capture_output=True, check=True).stdout
    folder.mkdir(exist_ok=True)
    subprocess.run(["tar", "-x"], cwd=folder, input=archive, check=True)


def keep(commit):
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        check_out(commit, folder)
        version = re.search(r'__version__ = "(.*)"', (folder / "coldpass/__init__.py").read_text())[1]
        if version == __version__:
            sys.exit(f"{commit} has today's version, {version}. Raise it in coldpass/__init__.py first.")
        write_snapshot(version, take_snapshot(folder))
    write_release(Project(REPOSITORY, REPOSITORY), Release(__version__))


if __name__ == "__main__":
    keep(sys.argv[1])
