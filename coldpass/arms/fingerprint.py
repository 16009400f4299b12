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
    skipped = {str(path) for path in skip}
    files = [] if top.is_dir() else [(str(top), top.stat())]
    folders = [str(top)] if top.is_dir() else []
    seen = set(folders)
    while folders:
        with os.scandir(folders.pop()) as entries:
            for entry in sorted(entries, key=lambda entry: entry.name):
                if entry.path in skipped or entry.name in ("__pycache__", ".git"):
                    continue
                if entry.is_file():
                    files.append((entry.path, entry.stat()))
                elif entry.is_dir():
                    if entry.is_symlink():
                        target = os.path.realpath(entry.path)
                        if target in seen or top.is_relative_to(target) or Path(target).is_relative_to(top):
                            continue
                        seen.add(target)
                    folders.append(entry.path)

    note = remembered / hash_data([(path, s.st_ino, s.st_size, s.st_mtime_ns, s.st_ctime_ns) for path, s in files])
    with suppress(OSError):
        if len(known := note.read_text()) == 64:
            return known
    started, content = time.time_ns(), {}
    for path, _ in files:
        content[path.removeprefix(str(top))] = hash_file(Path(path))
    if all(started - stat.st_ctime_ns > _SETTLED_NS for _, stat in files):
        with suppress(OSError):  # Without a writable cache it is only slower.
            remembered.mkdir(parents=True, exist_ok=True)
            note.write_text(hash_data(content))
    return hash_data(content)
