"""Batches that were submitted and are not yet collected."""

from pathlib import Path

import msgspec

from coldpass.errors import Problem
from coldpass.files import replacing
from coldpass.hashing import hash_data
from coldpass.records.base import FORMAT, Record, decode_stored
from coldpass.records.replies import Request


class Batch(Record, frozen=True):
    name: str
    """Our own name for it, which the ledger uses too."""
    run_id: str
    """The run whose own ledger holds its worst case. Empty where each request is charged to its sample."""
    created: int
    """In seconds since 1970."""
    requests: dict[str, Request]
    id: str | None = None
    """The provider's name. None until the provider has confirmed the batch, which may exist all the same."""


class _BatchEntry(Record, frozen=True):
    format: int
    checksum: str
    batch: Batch


class BatchStore:
    def __init__(self, store: Path) -> None:
        self.folder = store / "batches"

    def path(self, name: str) -> Path:
        return self.folder / f"{name}.json"

    def all(self) -> list[Batch]:
        batches = []
        for path in sorted(self.folder.glob("*.json")):
            if batch := self.get(path.stem):  # Another run may have just collected it.
                batches.append(batch)
        return batches

    def get(self, name: str) -> Batch | None:
        path = self.path(name)
        try:
            entry = decode_stored(path.read_bytes(), _BatchEntry, path)
        except FileNotFoundError:
            return None
        except (msgspec.DecodeError, UnicodeDecodeError):
            entry = None
        if entry and entry.checksum == hash_data(entry.batch):
            return entry.batch
        raise Problem(f"The stored batch {path} is damaged. Restore it, or delete it to buy its replies again.")

    def put(self, batch: Batch) -> None:
        with replacing(self.path(batch.name), durable=True) as file:
            file.write(msgspec.json.encode(_BatchEntry(FORMAT, hash_data(batch), batch)))

    def remove(self, name: str) -> None:
        self.path(name).unlink()
