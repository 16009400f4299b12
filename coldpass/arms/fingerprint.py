"""The hash of a file's or a folder's content, remembered while no file in it is touched."""

import os
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from coldpass.hashing import hash_data, hash_file

_SETTLED_NS = 2 * 10**9
"""A file changed this recently could change again without its times showing it."""


def hash_tree(top: Path, skip: Sequence[Path], remembered: Path) -> str:
    files = _list_files(top, skip)
    note = remembered / _stamp(files)
    with suppress(OSError):
        if len(known := note.read_text()) == 64:
            return known
    started = time.time_ns()
    content = hash_data({path.removeprefix(str(top)): hash_file(Path(path)) for path in files})
    if all(started - stat.st_ctime_ns > _SETTLED_NS for stat in files.values()):
        with suppress(OSError):  # Without a writable cache it is only slower.
            remembered.mkdir(parents=True, exist_ok=True)
            note.write_text(content)
    return content


def stamp_tree(top: Path, skip: Sequence[Path]) -> str:
    """Reads no file, yet changes whenever one is written or replaced, even if it is then put back."""
    try:
        return _stamp(_list_files(top.resolve(), skip))
    except OSError:
        return "gone"


def _stamp(files: dict[str, os.stat_result]) -> str:
    return hash_data([(path, s.st_ino, s.st_size, s.st_mtime_ns, s.st_ctime_ns) for path, s in files.items()])


def _list_files(top: Path, skip: Sequence[Path]) -> dict[str, os.stat_result]:
    if not top.is_dir():
        return {str(top): top.stat()}
    skipped = {str(path) for path in skip}
    files = {}
    folders = [str(top)]
    seen = {str(top)}
    while folders:
        with os.scandir(folders.pop()) as entries:
            for entry in sorted(entries, key=lambda entry: entry.name):
                if entry.path in skipped or entry.name in ("__pycache__", ".git"):
                    continue
                if entry.is_file():
                    files[entry.path] = entry.stat()
                elif entry.is_dir():
                    if entry.is_symlink():
                        target = os.path.realpath(entry.path)
                        if target in seen or top.is_relative_to(target) or Path(target).is_relative_to(top):
                            continue
                        seen.add(target)
                    folders.append(entry.path)
    return files
