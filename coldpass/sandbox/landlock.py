"""A policy's paths as a Landlock ruleset. See landlock(7)."""

import ctypes
import errno
import os
import struct
import sys
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from coldpass.sandbox.policy import OWN_PROCESS, Policy

_CREATE_RULESET = 444
_ADD_RULE = 445
_EXECUTE = 1
_WRITE_FILE = 2
_READ_FILE = 4
_READ_DIR = 8
_MAKE_DEVICES = 1 << 6 | 1 << 11
_FIRST_RIGHTS = (1 << 13) - 1
_REFER = 1 << 13
_TRUNCATE = 1 << 14
_READ = _EXECUTE | _READ_FILE | _READ_DIR
_ON_FILES = _EXECUTE | _WRITE_FILE | _READ_FILE | _TRUNCATE
_SCOPE_SIGNAL = 2
_TRANSIENT = (errno.EMFILE, errno.ENFILE, errno.ENOMEM)
"""These say nothing about a feature, and must not weaken the sandbox."""

_libc = ctypes.CDLL(None, use_errno=True)


class KernelFeatures(NamedTuple):
    rights: int
    """The rights over files that Landlock can withhold. None at all where there is no Landlock."""
    scopes_signals: bool
    """It keeps signals inside the sandbox."""

    @property
    def governs_truncation(self) -> bool:
        return bool(self.rights & _TRUNCATE)


@cache
def features() -> KernelFeatures:
    """Each is tried, since a vendor's kernel may claim a version of Landlock and lack a part of it."""
    if sys.platform != "linux" or not _accepts(_FIRST_RIGHTS, 0):
        return KernelFeatures(0, scopes_signals=False)
    rights = _FIRST_RIGHTS
    for right in (_REFER, _TRUNCATE):
        if _accepts(rights | right, 0):
            rights |= right
    return KernelFeatures(rights, scopes_signals=_accepts(rights, _SCOPE_SIGNAL))


def _accepts(rights: int, scopes: int) -> bool:
    try:
        os.close(_create(rights, scopes))
    except OSError as error:
        if error.errno in _TRANSIENT:
            raise
        return False
    return True


def _create(rights: int, scopes: int) -> int:
    attributes = struct.pack("QQQ", rights, 0, scopes)
    return _call(_CREATE_RULESET, attributes, len(attributes), 0)


def ruleset(policy: Policy, folder: Path) -> int:
    """A descriptor that a child process can bind itself to."""
    handled = features().rights
    rules = _create(handled, _SCOPE_SIGNAL if features().scopes_signals else 0)
    hidden = [path.resolve() for path in policy.hide]
    write = handled & ~_MAKE_DEVICES
    grants = [(folder, write), (Path(os.devnull), write)]
    for paths, access in ((policy.read, _READ), (policy.write, write)):
        for path in (path.resolve() for path in paths if path != OWN_PROCESS):
            if not any(path.is_relative_to(secret) for secret in hidden):
                grants += _around(path, access, hidden)
    for path, access in grants:
        try:
            parent = os.open(path, os.O_PATH)
        except (FileNotFoundError, PermissionError):
            continue
        try:
            allowed = access & handled if os.path.isdir(parent) else access & handled & _ON_FILES
            _call(_ADD_RULE, rules, 1, struct.pack("=Qi", allowed, parent), 0)
        finally:
            os.close(parent)
    return rules


def _around(path: Path, access: int, hidden: list[Path]) -> Iterator[tuple[Path, int]]:
    """Landlock has no rule that denies, so a folder that holds a hidden one is granted entry by entry."""
    below = [secret for secret in hidden if secret.is_relative_to(path)]
    if not below:
        yield path, access
    elif path not in below and os.access(path, os.R_OK):
        yield path, _READ_DIR
        ways = {secret.parts[len(path.parts)] for secret in below}
        for entry in path.iterdir():
            if not entry.is_symlink():
                yield from _around(entry, access, below if entry.name in ways else [])


def _call(number: int, *arguments: object) -> int:
    result = int(_libc.syscall(number, *arguments))
    if result < 0:
        raise OSError(ctypes.get_errno(), f"Landlock: {os.strerror(ctypes.get_errno())}")
    return result
