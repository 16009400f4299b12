"""A bare project in which to buy replies, with no stages."""

import os
import subprocess
import sys
import time
from pathlib import Path

import msgspec
import pytest

from coldpass.models.config import AnyModelConfig, Price, model_config
from coldpass.models.request import request_maker
from coldpass.project.layout import Project
from coldpass.records.replies import Message
from coldpass.replies.buy import buy
from coldpass.runs.log import read_log
from coldpass.store.replies import ReplyStore

KEY = "dummy-7f3a9c1e5b-planted"
WIRES = ["openai", "anthropic"]


def served(server, **settings):
    defaults = {"id": "fake", "api_key_env": "DUMMY_KEY", "max_tokens": 100, "price": Price(10, 50)}
    return model_config(server.wire, **{"base_url": server.url} | defaults | settings)


def requests(model, count):
    make = request_maker(model)
    return [make([Message("system", "The card."), Message("user", f"Ticket {n}")], 1, 0, 0) for n in range(count)]


def until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


class Shop:
    def __init__(self, root):
        self.project = Project(root, root)
        self.replies = ReplyStore(self.project.store)
        (root / "runs").mkdir(exist_ok=True)

    def buy(self, model, count=1, **options):
        """Return the replies, as read back from the store."""
        asked = requests(model, count)
        defaults = {"budget_usd": None, "concurrency": 4, "run_id": "run", "stage": "generate"}
        buy(asked, model=model, project=self.project, **defaults | options)
        return [self.replies.get(request.key) for request in asked]

    def start(self, model, count, stderr=subprocess.PIPE, **options):
        """Buy in a process of its own."""
        job = msgspec.json.encode([str(self.project.root), model, count, options]).decode()
        env = os.environ | {"DUMMY_KEY": KEY}
        return subprocess.Popen([sys.executable, __file__, job], env=env, stderr=stderr, text=True)

    @property
    def stored(self):
        return len(list(self.project.store.glob("replies/*/*.json")))

    @property
    def faults(self):
        """The responses that were kept though they hold no answer."""
        return [msgspec.json.decode(path.read_bytes()) for path in self.project.store.glob("faults/*.json")]

    @property
    def work(self):
        return read_log(self.project)[-1]


@pytest.fixture(name="shop")
def shop_fixture(tmp_path, monkeypatch):
    monkeypatch.setenv("DUMMY_KEY", KEY)
    monkeypatch.setattr("coldpass.replies.retry.FIRST_WAIT", 0.001)
    return Shop(tmp_path)


if __name__ == "__main__":
    import signal

    # A test runner that was started in the background hands down an ignored Ctrl-C.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    root, model, count, options = msgspec.json.decode(sys.argv[1], type=tuple[str, AnyModelConfig, int, dict])
    Shop(Path(root)).buy(model, count, **options)
