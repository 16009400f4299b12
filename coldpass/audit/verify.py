"""Check a run's records, then require every other file to be what this release draws from them."""

import shutil
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import msgspec

from coldpass.audit.evidence import record_faults, record_paths
from coldpass.audit.pages import draw_pages
from coldpass.errors import Problem
from coldpass.files import replacing
from coldpass.hashing import hash_file
from coldpass.report.compare import unequal
from coldpass.report.write import ATTEMPTS
from coldpass.runs.find import FoundRun, files_of
from coldpass.runs.folder import read_json
from coldpass.runs.index import MANIFEST, Manifest

FIGURES = ("summary.json", "metrics.json")


@dataclass
class Verification:
    faults: list[str] = field(default_factory=list)
    """What is wrong with the records. If there is any, nothing else has been looked at."""
    outdated: list[str] = field(default_factory=list)
    """The files that are missing, or are not what the records give."""
    extra: list[str] = field(default_factory=list)
    """The files that are neither records nor drawn from them."""
    figures: list[str] = field(default_factory=list)
    """Each figure that the run states otherwise than its records give it."""

    @property
    def verified(self) -> bool:
        return not (self.faults or self.outdated or self.extra)


def verify(stored: FoundRun) -> Verification:
    with tempfile.TemporaryDirectory() as scratch:
        return _compare(stored, Path(scratch))


def redraw(stored: FoundRun, *, keep_edits: bool = False, dry_run: bool = False) -> Verification:
    """Replace the outdated files, and say what they were. No record is written, and no file of the user's deleted."""
    with tempfile.TemporaryDirectory() as scratch:
        before = _compare(stored, Path(scratch))
        if before.faults:
            lead = f"The records of {stored.name} do not hold, so nothing is drawn from them"
            raise Problem(f"{lead}: {before.faults[0]} `coldpass verify` says more.")
        if before.extra:
            raise Problem(f"{stored.folder / before.extra[0]} is no part of a run. Move it out, and upgrade again.")
        if keep_edits:
            _refuse_edited(stored, before.outdated)
        if not dry_run:
            # The manifest goes last, so that it lists the old hash of each file until that is replaced.
            for path in sorted(before.outdated, key=lambda path: path == MANIFEST):
                _replace(stored.folder / path, Path(scratch, path))
    return before


def _refuse_edited(stored: FoundRun, outdated: list[str]) -> None:
    listed = read_json(stored.folder / MANIFEST, Manifest).files
    for name in outdated:
        path = stored.folder / name
        if name != MANIFEST and path.exists() and hash_file(path) != listed.get(name):
            raise Problem(f"{path} has been edited. `coldpass upgrade --run {stored.folder}` overwrites it.")


def _replace(path: Path, drawn: Path) -> None:
    if not drawn.exists():
        path.unlink()
        return
    with drawn.open("rb") as source, replacing(path) as target:
        shutil.copyfileobj(source, target)


def _compare(stored: FoundRun, scratch: Path) -> Verification:
    if faults := record_faults(stored):
        return Verification(faults)
    try:
        draw_pages(stored, scratch)
    except Problem as problem:
        return Verification([str(problem)])

    verification = Verification()
    present = files_of(stored.folder)
    hashes = {path: hash_file(scratch / path) for path in files_of(scratch)}
    for path, due in hashes.items():
        if not (stored.folder / path).is_file() or hash_file(stored.folder / path) != due:
            verification.outdated.append(path)
    if not stored.own:
        listed = read_json(stored.folder / MANIFEST, Manifest).files
        for path in sorted(set(present) - hashes.keys() - set(record_paths(stored.run, present))):
            is_old_page = path.startswith(f"{ATTEMPTS}/") and path.endswith(".js") and path in listed
            if is_old_page:
                verification.outdated.append(path)
            else:
                verification.extra.append(path)
    for name in FIGURES:
        if name in verification.outdated and name in present:
            verification.figures += _other_figures(stored.folder / name, scratch / name)
    return verification


def _other_figures(stated: Path, drawn: Path) -> Iterator[str]:
    """A figure that only one release writes differs from nothing."""
    try:
        differences = list(unequal(_read_data(stated), _read_data(drawn)))
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        yield f"{stated.name} is damaged: {error}."
        return
    for key, said, due in differences:
        if said is not ... and due is not ...:
            yield f"{stated.name}: `{key}` is {said!r:.80}, but the records give {due!r:.80}."


def _read_data(path: Path) -> Any:
    return msgspec.json.decode(path.read_bytes())
