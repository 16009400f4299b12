"""What each earlier release gave a project. It is the base of the three-way merge in `coldpass upgrade`."""

import gzip
from pathlib import Path

import msgspec

from coldpass.corpus.parse import clean_bytes
from coldpass.corpus.seal import LITTER, read_suite, suite_names
from coldpass.errors import Problem
from coldpass.hashing import hash_bytes, hash_data
from coldpass.project.layout import PACKAGE
from coldpass.project.release import RELEASE_FILE
from coldpass.project.template_files import BUNDLED_RUNS, MERGED
from coldpass.records.base import Record

SNAPSHOTS = PACKAGE / "project/earlier"


class Snapshot(Record, frozen=True):
    """Tasks and runs are never merged, so a hash is enough to tell whether the user has edited one."""

    files: dict[str, str]
    """The text of each merged file, by path."""
    suites: dict[str, dict[str, str]]
    """By suite, then by path: the hash of each file."""
    runs: dict[str, str]
    """One hash for each published run."""


def take_snapshot(template: Path) -> Snapshot:
    files = {}
    for name in MERGED:
        for path in _files_under(template / name):
            files[path.relative_to(template).as_posix()] = path.read_bytes().decode()
    files.pop(RELEASE_FILE, None)
    suites = {name: short_hashes(read_suite(template, name)) for name in suite_names(template)}
    runs = {name: folder_hash(template / "runs/published" / name) for name in sorted(BUNDLED_RUNS)}
    return Snapshot(files, suites, runs)


def short_hashes(files: dict[str, bytes]) -> dict[str, str]:
    return {path: hash_bytes(clean_bytes(content))[:16] for path, content in files.items()}


def folder_hash(folder: Path) -> str:
    files = {path.relative_to(folder).as_posix(): path.read_bytes() for path in _files_under(folder)}
    return hash_data(short_hashes(files))


def read_snapshot(version: str) -> Snapshot:
    for path in SNAPSHOTS.iterdir():
        if path.name == f"{version}.json.gz":
            return msgspec.json.decode(gzip.decompress(path.read_bytes()), type=Snapshot)
    raise Problem(f"{RELEASE_FILE} names {version}, which is no release of coldpass. Restore the file from git.")


def write_snapshot(version: str, snapshot: Snapshot) -> None:
    (SNAPSHOTS / f"{version}.json.gz").write_bytes(gzip.compress(msgspec.json.encode(snapshot), mtime=0))


def _files_under(top: Path) -> list[Path]:
    paths = [top, *sorted(top.rglob("*"))]
    return [path for path in paths if path.is_file() and LITTER.isdisjoint(path.relative_to(top).parts)]
