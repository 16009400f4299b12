"""Replies by key: the part of the store that was paid for."""

from pathlib import Path

import msgspec

from coldpass.errors import Problem
from coldpass.records import FORMAT, Reply
from coldpass.store.atomic import replacing


class ReplyStore:
    def __init__(self, store: Path) -> None:
        self.store = store

    def path(self, key: str) -> Path:
        return self.store / "replies" / key[:2] / f"{key}.json"

    def __contains__(self, key: str) -> bool:
        return self.path(key).exists()

    def get(self, key: str) -> Reply | None:
        path = self.path(key)
        try:
            reply = msgspec.json.decode(path.read_bytes(), type=Reply)
        except FileNotFoundError:
            return None
        except (msgspec.DecodeError, UnicodeDecodeError):
            reply = None
        if reply and reply.format > FORMAT:
            raise Problem(f"{path} has format {reply.format}, from a newer coldpass. Upgrade coldpass.")
        if reply and reply.key == key and reply.intact:
            return reply
        raise Problem(f"The stored reply {path} is damaged. Restore it from a backup, or delete it to draw it again.")

    def put(self, reply: Reply) -> None:
        with replacing(self.path(reply.key), durable=True) as file:
            file.write(msgspec.json.encode(reply))
