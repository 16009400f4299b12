"""Merge a project's copied files three ways: as the user has them, as they were copied, and as they are released."""

import os
import subprocess
import tempfile
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath

from coldpass.corpus.parse import clean_bytes
from coldpass.errors import Problem
from coldpass.files import replacing
from coldpass.project.template_files import LINE_LISTS

_MARKER = b"<<<<<<< yours"
_MOST_CONFLICTS = 127
"""The status of `git merge-file` is the number of conflicts, up to this. A higher one is an error."""


@dataclass
class FileChanges:
    writes: dict[str, bytes | None] = field(default_factory=dict)
    """The new content by path. None removes the file."""
    conflicts: list[str] = field(default_factory=list)
    lines: list[str] = field(default_factory=list)
    """What the user is told."""

    def write(self, path: str, content: bytes | None, verb: str) -> None:
        self.writes[path] = content
        self.lines.append(f"{verb}: {path}")


def apply_writes(root: Path, writes: Mapping[str, bytes | None]) -> None:
    """A file keeps its mode, and a link still leads to it. A folder goes with its last file."""
    for name, content in writes.items():
        path = root / name
        if content is None:
            path.unlink(missing_ok=True)
            with suppress(OSError):
                os.removedirs(path.parent)
            continue
        mode = path.stat().st_mode if path.exists() else None
        with replacing(path.resolve()) as file:
            file.write(content)
            if mode is not None:
                os.fchmod(file.fileno(), mode)


def has_conflict(path: Path) -> bool:
    return path.is_file() and _MARKER in path.read_bytes()


def merge_files(root: Path, old: Mapping[str, str], new: Mapping[str, str]) -> FileChanges:
    """Work out the changes, and write nothing. Files that are merged already need none."""
    changes = FileChanges()
    for path in sorted(old.keys() | new.keys()):
        if old.get(path) == new.get(path):
            continue
        if (root / path).exists():
            _merge_present(changes, root, path, old.get(path), new.get(path))
        elif path in new and path not in old and not _is_in_deleted_folder(root, path, old):
            changes.write(path, new[path].encode(), "added")
    return changes


def _is_in_deleted_folder(root: Path, path: str, old: Mapping[str, str]) -> bool:
    """An arm that the user has deleted gets no new file."""
    for folder in PurePosixPath(path).parents:
        if not (root / folder).exists() and any(other.startswith(f"{folder}/") for other in old):
            return True
    return False


def _merge_present(changes: FileChanges, root: Path, path: str, old: str | None, new: str | None) -> None:
    own = clean_bytes((root / path).read_bytes())
    is_edited = old is None or own != old.encode()
    if new is None:
        if is_edited:
            changes.lines.append(f"kept: {path}, which you have edited and this release no longer has")
        else:
            changes.write(path, None, "removed")
    elif own == new.encode():
        return
    elif not is_edited:
        changes.write(path, new.encode(), "updated")
    elif path == "params.yaml":
        changes.lines.append("kept: params.yaml, which holds your last study; the next `coldpass run` writes it anew")
    else:
        # An upgrade that was interrupted may have left its markers already.
        merged = own if _MARKER in own else _merge_text(path, own, old or "", new)
        if _MARKER in merged:
            changes.conflicts.append(path)
            changes.write(path, merged, "CONFLICT")
        elif merged != own:
            changes.write(path, merged, "merged with your edits")


def _merge_text(path: str, own: bytes, old: str, new: str) -> bytes:
    versions = {"yours": own, "old release": old.encode(), "new release": new.encode()}
    style = "--union" if path in LINE_LISTS else "--diff3"
    with tempfile.TemporaryDirectory() as folder:
        for name, content in versions.items():
            Path(folder, name).write_bytes(content)
        command = ["git", "merge-file", "--stdout", style, *versions]
        merged = subprocess.run(command, cwd=folder, capture_output=True, check=False)
    if not 0 <= merged.returncode <= _MOST_CONFLICTS:
        cause = merged.stderr.decode(errors="replace").strip()
        raise Problem(f"git cannot merge {path}, so nothing is upgraded. Save it as UTF-8 text. {cause}")
    return merged.stdout
