import os

import pytest

from buying import requests
from coldpass.errors import Problem
from coldpass.models.config import model_config
from coldpass.models.reply import Completion, make_reply
from coldpass.store.replies import ReplyStore

REPLY, OTHER = (
    make_reply(request, Completion("text"), 0.5, []) for request in requests(model_config("openai", id="m"), 2)
)


@pytest.mark.parametrize("size", [10, 100_000])
@pytest.mark.parametrize("system", ["Linux", "elsewhere"])
def test_a_reply_fits_whatever_room_was_taken(tmp_path, monkeypatch, size, system):
    if system == "elsewhere":
        monkeypatch.delattr(os, "posix_fallocate")
    store = ReplyStore(tmp_path)
    with store.room(REPLY.key, size) as put:
        assert REPLY.key not in store
        assert [path.stat().st_size for path in tmp_path.rglob("*.partial")] == [size]
        put(REPLY)
    assert store.get(REPLY.key) == REPLY
    assert [path for path in tmp_path.rglob("*") if path.is_file()] == [store.path(REPLY.key)]


@pytest.mark.parametrize(
    "damage",
    [
        lambda content: b"",
        lambda content: content[:-9],
        lambda content: content.replace(b':"text"', b':"test"'),
        lambda content: content.replace(b':"text"', b':"te\xfft"'),
        lambda content: content.replace(b":0.5", b":0.1"),
        lambda content: content.replace(b"Ticket 0", b"Ticket 9"),
    ],
)
def test_a_damaged_reply_is_named_and_never_used(tmp_path, damage):
    store = ReplyStore(tmp_path)
    store.put(REPLY)
    path = store.path(REPLY.key)
    path.write_bytes(damage(path.read_bytes()))
    with pytest.raises(Problem, match=f"{path} is damaged"):
        store.get(REPLY.key)


def test_a_reply_under_another_key_is_damaged(tmp_path):
    store = ReplyStore(tmp_path)
    store.put(REPLY)
    store.put(OTHER)
    store.path(OTHER.key).replace(store.path(REPLY.key))
    with pytest.raises(Problem, match="damaged"):
        store.get(REPLY.key)
