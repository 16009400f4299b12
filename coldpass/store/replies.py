"""Replies by key: the part of the store that was paid for."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import msgspec

from coldpass.errors import Problem
from coldpass.files import replacing, sync, sync_folder
from coldpass.hashing import hash_bytes
from coldpass.records.base import FORMAT, Record, decode_stored
from coldpass.records.replies import Reply, Request


class _Fault(Record, frozen=True):
    format: int
    request: Request
    cause: str
    body: str


class ReplyStore:
    def __init__(self, store: Path) -> None:
        self.store = store

    def path(self, key: str) -> Path:
        return self.store / "replies" / key[:2] / f"{key}.json"

    def __contains__(self, key: str) -> bool:
        return self.path(key).exists()

    def keys(self) -> list[str]:
        return sorted(path.stem for path in self.store.glob("replies/*/[!.]*.json"))

    def get(self, key: str) -> Reply | None:
        path = self.path(key)
        try:
            reply = decode_stored(path.read_bytes(), Reply, path)
        except FileNotFoundError:
            return None
        except (msgspec.DecodeError, UnicodeDecodeError):
            reply = None
        if reply and reply.key == key and reply.intact:
            return reply
        raise Problem(f"The stored reply {path} is damaged. Restore it from a backup, or delete it to draw it again.")

    def readable(self) -> Iterator[Reply]:
        """Yield the replies without checking them. A damaged one is named when a run needs it."""
        decoder = msgspec.json.Decoder(Reply)
        for path in self.store.glob("replies/*/[!.]*.json"):
            with suppress(FileNotFoundError, msgspec.DecodeError, UnicodeDecodeError):
                yield decoder.decode(path.read_bytes())

    def keep_fault(self, request: Request, cause: str, body: str) -> Path:
        """Keep a response that may be paid for but holds no answer. No run reads it."""
        path = self.store / "faults" / f"{request.key}-{hash_bytes(body.encode())[:12]}.json"
        with replacing(path, durable=True) as file:
            file.write(msgspec.json.encode(_Fault(FORMAT, request, cause, body)))
        return path

    def put(self, reply: Reply) -> None:
        with replacing(self.path(reply.key), durable=True) as file:
            file.write(msgspec.json.encode(reply))

    @contextmanager
    def room(self, key: str, size: int) -> Iterator[Callable[[Reply], None]]:
        """Take a reply's space before it is bought, so that a full disk stops the call and never loses its reply.

        Hold the key's lock, and pass the reply to the yielded function.
        """
        path = self.path(key)
        path.parent.mkdir(parents=True, exist_ok=True)
        # Named for the key, so that a resumed run takes over what a killed one left.
        partial = path.with_name(f".{key}.partial")
        try:
            with partial.open("wb") as file:
                if hasattr(os, "posix_fallocate"):
                    os.posix_fallocate(file.fileno(), 0, size)
                else:
                    file.write(bytes(size))
                    file.seek(0)

                def put(reply: Reply) -> None:
                    file.write(msgspec.json.encode(reply))
                    file.truncate()
                    sync(file.fileno())
                    partial.replace(path)
                    sync_folder(path.parent)

                yield put
        finally:
            partial.unlink(missing_ok=True)
