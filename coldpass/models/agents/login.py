"""The user's login files, lent to an agent. A refresh token may work only once, so a renewed one is given back."""

import json
import os
import shutil
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from coldpass.arms.toolchain import user_cache
from coldpass.errors import Problem
from coldpass.models.keys.credentials import Credentials, credentials_in
from coldpass.models.notice import notice

LARGEST_FILE = 16 << 20
SECONDS_BETWEEN_LOOKS = 0.5


def require_in_home(files: list[Path]) -> None:
    for path in files:
        if not path.is_file() or not path.is_relative_to(Path.home()) or ".." in path.parts:
            raise Problem(f"model.credentials names {path}, which is no file in your home folder.")


class _LentFile:
    def __init__(self, original: Path, home: Path) -> None:
        self.original = original.resolve()
        self.copy = home / original.relative_to(Path.home())
        self.copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(original, self.copy)
        self.shared = self.copy.read_bytes()
        """What the user's file and the copy last had in common."""
        self.versions = {self.shared}

    def look(self, *, give_back: bool) -> None:
        content = self._read_copy()
        if content is None or content in self.versions:
            return
        self.versions.add(content)
        # If the user's file has changed meanwhile, it holds a login of its own.
        if give_back and _is_renewal(self.shared, content) and self.original.read_bytes() == self.shared:
            _replace(self.original, content)
            self.shared = content

    def _read_copy(self) -> bytes | None:
        """A link would be followed with the user's own rights."""
        try:
            if self.copy.resolve() != self.copy or not self.copy.is_file() or self.copy.stat().st_size > LARGEST_FILE:
                return None
            return self.copy.read_bytes()
        except OSError:
            return None


class Login:
    """The files, for one attempt."""

    def __init__(self, files: list[Path], *, renews: bool) -> None:
        self._files = files
        self._renews = renews and bool(files)
        self._lent: list[_LentFile] = []

    @contextmanager
    def lent_to(self, home: Path) -> Iterator[None]:
        from filelock import FileLock

        if not self._renews:
            self._lent = [_LentFile(path, home) for path in self._files]
            yield
            self._look()
            return
        user_cache().mkdir(parents=True, exist_ok=True)
        # Two agents that renew one token would spend it twice, also from two runs.
        with FileLock(user_cache() / "login.lock"):
            self._lent = [_LentFile(path, home) for path in self._files]
            with self._watching():
                yield

    def credentials(self) -> Credentials:
        """Return the secrets of every version of the files that was seen."""
        return credentials_in(content for file in self._lent for content in file.versions)

    @contextmanager
    def _watching(self) -> Iterator[None]:
        """Give a renewal back at once, so that it outlasts a run that is killed."""
        ended = threading.Event()

        def watch() -> None:
            while not ended.wait(SECONDS_BETWEEN_LOOKS):
                self._look()

        watcher = threading.Thread(target=watch, daemon=True)
        watcher.start()
        try:
            yield
        finally:
            ended.set()
            watcher.join()
            self._look()

    def _look(self) -> None:
        for file in self._lent:
            try:
                file.look(give_back=self._renews)
            except OSError as error:
                notice(f"The agent has renewed {file.original}, which cannot be written: {error}. Log in again.")


def _is_renewal(old: bytes, new: bytes) -> bool:
    """A file that is half written, emptied by a logout or put to another use must not replace the user's."""
    old_secrets = set(credentials_in([old]).secrets)
    new_secrets = set(credentials_in([new]).secrets)
    if not new_secrets - old_secrets:
        return False
    try:
        old_data = json.loads(old)
    except ValueError:
        return old.count(b"\n") == new.count(b"\n") and len(new_secrets) >= len(old_secrets)
    try:
        new_data = json.loads(new)
    except (ValueError, RecursionError):
        return False
    return isinstance(old_data, dict) and isinstance(new_data, dict) and len(new_secrets) >= len(old_secrets)


def _replace(path: Path, content: bytes) -> None:
    """The new file is private from its first byte."""
    with tempfile.NamedTemporaryFile(dir=path.parent, delete=False) as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())
    shutil.copymode(path, file.name)
    os.replace(file.name, path)
