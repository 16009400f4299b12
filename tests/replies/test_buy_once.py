"""Nothing is lost or bought twice."""

import os
import pty
import resource
import signal
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest

from buying import WIRES, requests, served, shop_fixture, until  # noqa: F401
from coldpass.errors import Problem
from coldpass.replies.buy import buy
from servers import Fail, serve

pytestmark = pytest.mark.parametrize("wire", WIRES)


def tickets(server):
    return Counter(call["messages"][-1]["content"] for call in server.calls)


def test_equal_and_stored_requests_are_bought_once_and_in_order(shop, wire):
    with serve(lambda _: "text", wire) as server:
        model = served(server)
        shop.buy(model, 2, concurrency=1)
        asked = requests(model, 5) * 2
        buy(asked, model=model, project=shop.project, budget_usd=None, concurrency=1, run_id="run", stage="repair")
    assert list(tickets(server).items()) == [(f"Ticket {n}", 1) for n in range(5)]
    assert (shop.work.stage, shop.work.calls) == ("repair", 3)


@pytest.mark.parametrize("run_ids", [["one", "two", "three"], ["same"] * 3])
def test_runs_that_share_a_store_buy_each_reply_once(shop, wire, run_ids):
    with serve(lambda _: time.sleep(0.02) or "text", wire) as server, ThreadPoolExecutor() as pool:
        list(pool.map(lambda run_id: shop.buy(served(server), 30, run_id=run_id), run_ids))
    assert len(server.calls) == shop.stored == 30


def after_the_first(go):
    """The first call goes alone, and is answered at once."""
    return lambda messages: (messages[-1]["content"] == "Ticket 0" or go.wait()) and "text"


def test_calls_in_flight_at_a_fault_are_kept(shop, wire):
    def answer(messages):
        until(lambda: len(server.calls) == 5)
        return Fail(401) if messages[-1]["content"] == "Ticket 1" else time.sleep(0.5) or "text"

    with serve(lambda _: "text", wire) as server:
        shop.buy(served(server))
        server.answer = answer
        with pytest.raises(Problem):
            shop.buy(served(server), 5)
    assert (shop.stored, shop.work.calls) == (4, 3)


def test_ctrl_c_keeps_the_calls_in_flight(shop, wire):
    go = threading.Event()
    with serve(after_the_first(go), wire) as server:
        shop.buy(served(server))
        with shop.start(served(server), 10) as process:
            until(lambda: len(server.calls) == 5)
            process.send_signal(signal.SIGINT)
            assert any("in flight" in line for line in process.stderr)
            go.set()
            assert "Interrupted" in process.stderr.read()
    assert (len(server.calls), shop.stored, shop.work.calls) == (5, 5, 4)


def test_a_closed_terminal_loses_no_call_in_flight(shop, wire):
    go = threading.Event()
    terminal, stderr = pty.openpty()
    with serve(after_the_first(go), wire) as server:
        shop.buy(served(server))
        with shop.start(served(server), 10, stderr=stderr) as process:
            until(lambda: len(server.calls) == 5)
            os.close(terminal)
            os.close(stderr)
            process.send_signal(signal.SIGINT)
            time.sleep(1)
            go.set()
    assert (len(server.calls), shop.stored, shop.work.calls) == (5, 5, 4)


def test_after_a_kill_only_calls_in_flight_are_made_again_and_count_as_spent(shop, wire):
    go = threading.Event()
    with serve(lambda messages: (messages[-1]["content"] < "Ticket 3" or go.wait()) and "text", wire) as server:
        model = served(server)
        with shop.start(model, 9, concurrency=2) as process:
            until(lambda: len(server.calls) == 5)
            process.kill()
        go.set()
        # A call's worst case is just over $0.009, and the three replies cost under $0.001.
        with pytest.raises(Problem, match=r"spent up to \$0.01[89]"):
            shop.buy(model, 9, budget_usd=0.02)
        shop.buy(model, 9)
    assert {ticket for ticket, calls in tickets(server).items() if calls > 1} == {"Ticket 3", "Ticket 4"}
    assert not list(shop.project.store.rglob("*.partial"))


def test_no_call_is_made_whose_reply_has_no_room(shop, wire):
    with serve(lambda _: "text", wire) as server:
        shop.buy(served(server), 1)
        limits = resource.getrlimit(resource.RLIMIT_FSIZE)
        # A file's size limit stands in for a full disk. Only the room for such a long reply passes it.
        model = served(server, max_tokens=100_000)
        resource.setrlimit(resource.RLIMIT_FSIZE, (1_500_000, limits[1]))
        try:
            with pytest.raises(Problem, match=r"(?s)Cannot write to .*store.*incomplete"):
                shop.buy(model, 5, budget_usd=100)
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, limits)
        assert len(server.calls) == 1
        shop.buy(model, 5, budget_usd=100)
    assert len(server.calls) == shop.stored == 6


def test_a_damaged_reply_is_named_and_not_bought_again_unasked(shop, wire):
    with serve(lambda _: "text", wire) as server:
        [reply] = shop.buy(served(server))
        path = shop.replies.path(reply.key)
        path.write_bytes(path.read_bytes().replace(b':"text"', b':"test"'))
        with pytest.raises(Problem, match=f"{path} is damaged"):
            shop.buy(served(server))
        assert len(server.calls) == 1
        path.unlink()
        assert shop.buy(served(server))[0].text == "text"
