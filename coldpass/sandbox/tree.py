"""A project's files as data, taken from a folder that a confined command has written, and written to a new one."""

import os
from collections.abc import Mapping, Sequence
from fnmatch import fnmatchcase
from pathlib import Path, PurePosixPath

from coldpass.errors import Problem
from coldpass.records.files import Changes, File, Files, Tree

LARGEST_TREE = 16 << 20
MOST_FILES = 5_000
NEVER_KEPT = (".git", "__pycache__")


class TooLarge(Exception):
    def __str__(self) -> str:
        return f"more than {LARGEST_TREE >> 20} MiB or {MOST_FILES:,} files"


def named(path: str, globs: Sequence[str]) -> bool:
    """As in .gitignore: a glob with a slash counts from the top, any other at any depth. A folder means all in it."""
    parts = path.rstrip("/").split("/")
    tops = ["/".join(parts[:depth]) for depth in range(1, len(parts) + 1)]
    for glob in globs:
        candidates = tops if "/" in glob.rstrip("/") else parts
        if any(fnmatchcase(candidate, glob.strip("/")) for candidate in candidates):
            return True
    return False


def as_changes(texts: Mapping[str, str | None]) -> Changes:
    changes: Changes = {}
    for path, text in texts.items():
        changes[path] = None if text is None else File(text, executable=text.startswith("#!"))
    return changes


def as_texts(changes: Changes) -> Files:
    """The changes as people can read them."""
    texts = {}
    for path, file in changes.items():
        if file is None:
            texts[path] = "(removed)"
        elif file.data:
            texts[path] = f"({len(file.data):,} bytes, not text)"
        else:
            texts[path] = file.text
    return texts


def overlay(tree: Tree, changes: Changes) -> Tree:
    """A file takes the place of a folder of its name, and a folder that of a file."""
    written = {path: file for path, file in changes.items() if file is not None}
    folders = {str(parent) for path in written for parent in PurePosixPath(path).parents}

    def stays(path: str) -> bool:
        within = (str(part) for part in (PurePosixPath(path), *PurePosixPath(path).parents))
        return path not in changes and path not in folders and written.keys().isdisjoint(within)

    return {path: file for path, file in tree.items() if stays(path)} | written


def difference(old: Tree, new: Tree, ignore: Sequence[str]) -> Changes:
    paths = [path for path in sorted(old | new) if not path.endswith("/") and not named(path, [*NEVER_KEPT, *ignore])]
    return {path: new.get(path) for path in paths if old.get(path) != new.get(path)}


def read_tree(top: Path, ignore: Sequence[str]) -> Tree:
    """Links and special files are left out, and never followed."""
    tree: Tree = {}
    size = 0
    folders = [""] if top.is_dir() and not top.is_symlink() else []
    while folders:
        folder = folders.pop()
        os.chmod(top / folder, 0o700)
        entries = list(os.scandir(top / folder))
        if folder and not entries:
            tree[folder] = File()
        for entry in entries:
            path = folder + entry.name
            if named(path, [*NEVER_KEPT, *ignore]) or not path.isprintable():
                continue
            if entry.is_dir(follow_symlinks=False):
                folders.append(f"{path}/")
            elif entry.is_file(follow_symlinks=False) and os.access(entry.path, os.R_OK):
                size += entry.stat().st_size
                if size <= LARGEST_TREE:
                    tree[path] = _file(Path(entry.path).read_bytes(), executable=bool(entry.stat().st_mode & 0o100))
            if size > LARGEST_TREE or len(tree) + len(folders) > MOST_FILES or len(path) > 1000:
                raise TooLarge
    return dict(sorted(tree.items()))


def _file(content: bytes, *, executable: bool) -> File:
    try:
        return File(content.decode(), executable=executable)
    except UnicodeDecodeError:
        return File(data=content, executable=executable)


def write_tree(top: Path, tree: Tree) -> None:
    """`top` is a new folder, so it holds no link. The paths may be a stranger's."""
    top.mkdir()
    for path, file in tree.items():
        if {"", ".", ".."}.intersection(path.removesuffix("/").split("/")) or "\0" in path:
            raise Problem(f"A project has a file at `{path}`, which is no path within it.")
        (top / path if path.endswith("/") else (top / path).parent).mkdir(parents=True, exist_ok=True)
        if not path.endswith("/"):
            (top / path).write_bytes(file.data or file.text.encode())
            (top / path).chmod(0o755 if file.executable else 0o644)
