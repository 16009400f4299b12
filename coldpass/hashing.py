"""SHA-256 of bytes and of data. Stored keys depend on every detail here."""

import hashlib
from pathlib import Path

import msgspec
import orjson


def hash_bytes(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def hash_data(data: object) -> str:
    """Hash records and plain data as compact JSON with sorted keys."""
    return hash_bytes(orjson.dumps(msgspec.to_builtins(data), option=orjson.OPT_SORT_KEYS))


def hash_file(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
