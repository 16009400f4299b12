"""The release of coldpass that a project's copied files come from."""

import re

import msgspec

from coldpass import __version__
from coldpass.corpus.parse import parse_text
from coldpass.errors import Problem
from coldpass.files import replacing
from coldpass.project.layout import Project
from coldpass.records.base import Record

RELEASE_FILE = "stages/release.json"
FIRST_RELEASE = "0.1.0"
"""It wrote no such file."""


class Release(Record, frozen=True):
    coldpass: str
    conflicts: list[str] = []
    """The files in which `coldpass upgrade` left conflict markers."""


def read_release(project: Project) -> Release:
    """Refuse a project that is ahead of the installed coldpass."""
    path = project.root / RELEASE_FILE
    if not path.exists():
        return Release(FIRST_RELEASE)
    try:
        release = msgspec.json.decode(parse_text(path.read_bytes(), RELEASE_FILE), type=Release)
    except msgspec.DecodeError as error:
        raise Problem(f"{RELEASE_FILE} is damaged ({error}). Restore it from git.") from None
    if _numbers(release.coldpass) > _numbers(__version__):
        raise Problem(
            f"This project is from coldpass {release.coldpass}, and {__version__} is installed. Upgrade coldpass."
        )
    return release


def write_release(project: Project, release: Release) -> None:
    with replacing(project.root / RELEASE_FILE) as file:
        file.write(msgspec.json.format(msgspec.json.encode(release)) + b"\n")


def require_upgraded(project: Project) -> None:
    """One release's judge with another's arms would give verdicts that neither release gives."""
    release = read_release(project)
    if release.conflicts:
        files = ", ".join(release.conflicts)
        raise Problem(f"The upgrade is unfinished. Resolve the conflicts in {files}, then run `coldpass upgrade`.")
    if release.coldpass == __version__:
        return
    advice = "Run `coldpass upgrade`"
    if project.root != project.home:
        advice += " and commit its files, since a queued experiment sees no others"
    raise Problem(f"This project is from coldpass {release.coldpass}, and {__version__} is installed. {advice}.")


def _numbers(version: str) -> list[int]:
    return [int(digits) for digits in re.findall(r"[0-9]{1,9}", version)]
