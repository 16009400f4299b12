"""Fill a folder of the user's cache once, with commands of the user's own config."""

import shutil
import subprocess
import sys
from pathlib import Path

_INSTALLED = ".installed"
_SHOWN_CHARACTERS = 2000


class CommandFailed(Exception):
    pass


def is_filled(folder: Path) -> bool:
    return (folder / _INSTALLED).exists()


def fill_once(folder: Path, commands: list[list[str]], notice: str) -> None:
    """Run the commands in an empty folder, unless they have all succeeded there before."""
    from filelock import FileLock

    folder.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(f"{folder}.lock"):
        if is_filled(folder):
            return
        print(notice, file=sys.stderr)
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir()
        for argv in commands:
            run_unconfined(argv, folder)
        (folder / _INSTALLED).touch()


def run_unconfined(argv: list[str], folder: Path) -> bytes:
    """Return what the command prints. It touches no candidate, so it needs no sandbox."""
    try:
        done = subprocess.run(argv, cwd=folder, stdin=subprocess.DEVNULL, capture_output=True, check=False)
    except OSError as error:
        raise CommandFailed(f"{argv[0]} cannot be run ({error.strerror})") from None
    if done.returncode:
        said = (done.stdout + done.stderr).decode(errors="replace").strip()[-_SHOWN_CHARACTERS:]
        raise CommandFailed(f"`{' '.join(argv)}` exited with status {done.returncode}: {said}")
    return done.stdout or done.stderr
