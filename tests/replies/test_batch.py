import signal
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from buying import KEY, served, shop_fixture, until  # noqa: F401
from coldpass.errors import Problem
from coldpass.models.config import Price
from coldpass.models.reply import make_reply
from coldpass.store.batches import BatchStore
from servers import Fail, Say, serve


@pytest.fixture(autouse=True)
def no_pauses(monkeypatch):
    monkeypatch.setattr("coldpass.replies.batches.FIRST_POLL_SECONDS", 0.01)
    monkeypatch.setattr("coldpass.replies.batches.SECONDS_TO_APPEAR", 0)


@pytest.fixture
def server():
    with serve(lambda messages: messages[-1]["content"], "anthropic") as server:
        yield server


def interrupted(shop, server, count, monkeypatch):
    """Hand in a batch, and stop while waiting for it."""

    def interrupt(*_):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(Problem, match="Interrupted"):
        patch.setattr("coldpass.models.anthropic.Anthropic.batch_ended", interrupt)
        shop.buy(served(server, batch=True), count)


def test_results_find_their_requests_and_have_the_keys_of_single_calls(shop, server, monkeypatch):
    monkeypatch.setattr("coldpass.replies.batches.MOST_REQUESTS", 2)
    replies = shop.buy(served(server, batch=True), 5)
    assert [reply.text for reply in replies] == [f"Ticket {n}" for n in range(5)]
    assert shop.work.spent_usd == pytest.approx(server.cost(10, 50))
    assert shop.buy(served(server), 5) == replies
    assert (len(server.batches), len(server.calls)) == (3, 5)
    assert "stream" not in server.calls[0]
    assert not list(shop.project.store.glob("batches/*"))


@pytest.mark.parametrize("batch", [True, False])
def test_a_restart_collects_the_batch_at_its_own_price(shop, server, monkeypatch, batch):
    interrupted(shop, server, 3, monkeypatch)
    assert shop.stored == 0
    shop.buy(served(server, batch=batch), 4, run_id="another")
    assert len(server.calls) == shop.stored == shop.work.calls == 4


def test_a_listed_price_is_halved(shop, server):
    model = {"id": "claude-sonnet-4-6", "price": Price()}
    [single] = shop.buy(served(server, **model))
    _, batched = shop.buy(served(server, **model, batch=True), 2)
    assert batched.cost_usd == pytest.approx(single.cost_usd / 2)


@pytest.mark.slow
def test_a_kill_while_waiting_buys_nothing_twice(shop, server):
    server.batches_end = False
    with shop.start(served(server, batch=True), 3) as process:
        assert any("Waiting for the batch" in line for line in process.stderr)
        process.kill()
    server.batches_end = True
    shop.buy(served(server, batch=True), 3)
    assert len(server.calls) == 3


@pytest.mark.parametrize("fault", [Fail(0), Fail(500), Fail(429)])
def test_a_fault_in_handing_in_leads_to_one_batch(shop, server, fault):
    shop.buy(served(server, batch=True, id="other"), 3)
    server.batch_faults = [fault]
    shop.buy(served(server, batch=True), 3)
    assert (len(server.batches), shop.stored) == (2, 6)


def test_a_wrong_key_leaves_no_batch_and_no_charge(shop, server):
    server.batch_faults = [Fail(401, message=KEY)]
    with pytest.raises(Problem, match=r"refused the key.*\[key\]"):
        shop.buy(served(server, batch=True), budget_usd=0.01)
    assert not list(shop.project.store.glob("batches/*"))
    shop.buy(served(server, batch=True), budget_usd=0.01)


@pytest.mark.parametrize("fault", [Fail(529, "overloaded_error"), Fail(0)])
def test_only_failed_and_expired_requests_are_submitted_again(shop, server, fault):
    answers = iter(["a", fault, Say("b", stop="refusal"), "c"])
    server.answer = lambda _: next(answers)
    assert [reply.text for reply in shop.buy(served(server, batch=True), 3)] == ["b", "c", "a"]


@pytest.mark.parametrize(("kind", "batches"), [("invalid_request_error", 1), ("api_error", 3)])
def test_a_request_that_keeps_failing_ends_the_run_and_the_rest_is_kept(shop, server, kind, batches):
    server.answer = lambda messages: Fail(400, kind) if messages[-1]["content"] == "Ticket 1" else "text"
    with pytest.raises(Problem, match=kind):
        shop.buy(served(server, batch=True, retries=2), 3)
    assert (shop.stored, len(server.batches)) == (2, batches)


def test_a_result_that_cannot_be_read_is_left_for_a_later_run(shop, server, monkeypatch):
    def all_but_one(request, *rest):
        if request.messages[-1].content == "Ticket 0":
            raise TypeError
        return make_reply(request, *rest)

    with monkeypatch.context() as patch, pytest.raises(Problem, match="stays open"):
        patch.setattr("coldpass.models.server.make_reply", all_but_one)
        shop.buy(served(server, batch=True), 3)
    assert shop.stored == 2
    shop.buy(served(server, batch=True), 3)
    assert len(server.calls) == shop.stored == 3


def test_batches_stay_within_the_cap(shop, server):
    server.answer = lambda _: "x" * 399
    with pytest.raises(Problem, match=r"budget_usd=0\.1"):
        shop.buy(served(server, batch=True), 40, budget_usd=0.1)
    assert 0.09 < server.cost(10, 50) <= 0.1


def test_runs_that_share_a_store_share_a_batch(shop, server):
    server.answer = lambda _: time.sleep(0.01) or "text"
    with ThreadPoolExecutor() as pool:
        list(pool.map(lambda n: shop.buy(served(server, batch=n != 1), 10, run_id=str(n)), range(3)))
    assert len(server.calls) == 10


def test_a_batch_that_is_gone_or_damaged_is_named_and_not_bought_again(shop, server, monkeypatch):
    interrupted(shop, server, 2, monkeypatch)
    [path] = shop.project.store.glob("batches/*.json")
    server.batches.clear()
    with pytest.raises(Problem, match=f"delete {path}"):
        shop.buy(served(server, batch=True), 2)
    path.write_bytes(path.read_bytes().replace(b"msgbatch_0", b"msgbatch_1"))
    with pytest.raises(Problem, match=f"{path} is damaged"):
        shop.buy(served(server, batch=True), 2)
    assert len(server.calls) == 2


def test_an_interrupt_while_submitting_waits_for_the_batchs_id(shop, server):
    go = threading.Event()
    server.answer = lambda _: go.wait() and "text"
    with shop.start(served(server, batch=True), 3) as process:
        until(lambda: server.calls)
        process.send_signal(signal.SIGINT)
        time.sleep(0.5)
        go.set()
        assert "Interrupted" in process.stderr.read()
    assert [batch.id for batch in BatchStore(shop.project.store).all()] == ["msgbatch_0"]
    shop.buy(served(server, batch=True), 3)
    assert len(server.calls) == shop.stored == 3


def test_a_filtered_result_is_kept_apart_and_only_it_is_submitted_again(shop, server):
    server.answer = lambda messages: Say("", "refusal") if messages[-1]["content"] == "Ticket 1" else "text"
    with pytest.raises(Problem, match="content filter"):
        shop.buy(served(server, batch=True), 3)
    assert (shop.stored, len(server.calls), len(shop.faults)) == (2, 5, 1)
    assert shop.work.spent_usd == pytest.approx(server.cost(10, 50))
