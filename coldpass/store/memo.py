"""Results by key that cost only time to work out again: verdicts, fixers' output, hashes of toolchains."""

import sys
from pathlib import Path
from typing import Generic, TypeVar

import msgspec

from coldpass.files import replacing
from coldpass.hashing import hash_bytes
from coldpass.records.base import FORMAT, Record

T = TypeVar("T")


class _MemoEntry(Record, frozen=True):
    format: int
    checksum: str
    """The hash of the key and the value's bytes."""
    value: msgspec.Raw


class Memo(Generic[T]):
    def __init__(self, folder: Path, kind: type[T]) -> None:
        self.folder = folder
        self.decoder = msgspec.json.Decoder(kind)

    def path(self, key: str) -> Path:
        return self.folder / f"{key[:2]}/{key}.json"

    def get(self, key: str) -> T | None:
        try:
            entry = msgspec.json.decode(self.path(key).read_bytes(), type=_MemoEntry)
            if entry.format != FORMAT:
                return None
            if entry.checksum == hash_bytes(key.encode() + entry.value):
                return self.decoder.decode(entry.value)
        except FileNotFoundError:
            return None
        except (msgspec.DecodeError, UnicodeDecodeError):
            pass
        print(f"The store's entry {self.path(key)} is damaged, so it is worked out again.", file=sys.stderr)
        return None

    def put(self, key: str, value: T) -> None:
        content = msgspec.json.encode(value)
        entry = _MemoEntry(FORMAT, hash_bytes(key.encode() + content), msgspec.Raw(content))
        with replacing(self.path(key)) as file:
            file.write(msgspec.json.encode(entry))
