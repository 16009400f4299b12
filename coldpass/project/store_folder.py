"""Where the store lies: under git's common folder, where `git clean` and `git worktree remove` never reach."""

import filecmp
import os
import re
import shutil
import sys
from pathlib import Path
from urllib.parse import quote

from coldpass.errors import Problem
from coldpass.files import replacing
from coldpass.hashing import hash_file
from coldpass.project.repository import Repository

LINK = "runs/store"
_CACHES = ("verdicts", "fixes", "scaffolds", "kept", "locks")


def open_store(project: Path) -> Path:
    """Give the store's real folder. Make `runs/store` a link to it, after moving any store that stands there."""
    link = project / LINK
    repository = next(iter(Repository.around(project)), None)
    if repository is None:
        return _target_of(link) if link.is_symlink() else link

    within = project.relative_to(repository.top)
    name = f"store-{quote(str(within), safe='')}" if within.parts else "store"
    default = repository.common / "coldpass" / name
    # `git clean` deletes a user's own link too, so its target is remembered here.
    chosen = default.with_name(f"chosen-{name}")

    if _is_users_link(link, default):
        target = _target_of(link)
        if chosen.resolve() != target:
            _point(chosen, target)
        return target
    if link.is_symlink() and link.exists():
        if repository.common.parent == repository.top:  # The user has pointed it back.
            chosen.unlink(missing_ok=True)
        return default

    from filelock import FileLock

    default.parent.mkdir(exist_ok=True)
    with FileLock(default.parent / "moving.lock"):
        links = [top / within / LINK for top in repository.worktrees]
        own_links = [other for other in links if _is_users_link(other, default)]
        target = next((other.resolve() for other in (*own_links, chosen) if other.is_dir()), default)
        _ignore(repository, within / LINK)
        for other in links:
            is_old_store = other.is_dir() and not other.is_symlink()
            if is_old_store:
                _move(other, target)
            if is_old_store or other == link:
                target.mkdir(exist_ok=True)
                _point(other, Path(os.path.relpath(target, other.parent.resolve())) if target == default else target)
    return target


def _is_users_link(link: Path, default: Path) -> bool:
    if not link.is_symlink():
        return False
    target = link.resolve()
    if link.exists():
        return target != default.resolve()
    # One of ours leads nowhere once its worktree has been moved.
    return not (target.parent.name == "coldpass" and target.name.startswith("store"))


def _target_of(link: Path) -> Path:
    if not link.is_dir():
        raise Problem(
            f"{link} is a link to {link.readlink()}, which is no folder, so every reply would be paid for again. "
            "Mount or make that folder, or delete the link."
        )
    return link.resolve()


def _point(link: Path, target: Path) -> None:
    link.parent.mkdir(parents=True, exist_ok=True)
    new = link.with_name(f".{link.name}.{os.getpid()}")
    new.symlink_to(target)
    new.replace(link)


def _ignore(repository: Repository, link: Path) -> None:
    """A project's runs/.gitignore may say `/store/`, which matches no link."""
    exclude = repository.common / "info/exclude"
    line = os.fsencode("/" + re.sub(r"[*?\[\\]", r"\\\g<0>", str(link)))
    exclude.parent.mkdir(exist_ok=True)
    with exclude.open("a+b") as file:
        file.seek(0)
        if line not in file.read().splitlines():
            file.write(b"\n" + line + b"\n")


def _move(old: Path, new: Path) -> None:
    """The old folder goes only once the new one holds all of it, so a move that was stopped can be done again."""
    print(f"Moving the store from {old} to {new}, out of reach of `git clean`.", file=sys.stderr)
    if not new.exists() and old.stat().st_dev == new.parent.stat().st_dev:
        old.rename(new)
        return
    for folder, _, names in os.walk(old, followlinks=True):
        for name in names:
            _merge_file(Path(folder, name), new, Path(folder, name).relative_to(old))
    shutil.rmtree(old)


def _merge_file(source: Path, store: Path, path: Path) -> None:
    target = store / path
    if target.exists():
        if path.parts[0] in _CACHES or filecmp.cmp(source, target, shallow=False):
            return
        if path.parts[0] == "ledgers":
            with target.open("ab") as ledger:
                ledger.write(b"\n" + source.read_bytes())
            return
        # Two worktrees have each paid for a reply to the same request. The first stays in use, and none is lost.
        target = store / "duplicates" / f"{hash_file(source)[:12]}-{path.name}"
    with replacing(target, durable=path.parts[0] not in _CACHES) as file:
        file.write(source.read_bytes())
