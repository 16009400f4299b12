import socket
import time
from email.utils import formatdate
from unittest.mock import Mock

import pytest

from buying import KEY, WIRES, served, shop_fixture  # noqa: F401
from coldpass.errors import Problem
from coldpass.models.config import PROVIDERS
from servers import Fail, Say, serve

pytestmark = pytest.mark.parametrize("wire", WIRES)

FATAL = {
    "wrong key": (Fail(401, "authentication_error", "invalid x-api-key"), "refused the key in DUMMY_KEY"),
    "no permission": (Fail(403, "permission_error"), "refused the key in DUMMY_KEY"),
    "unknown model": (Fail(404, "not_found_error", "model: fake", "model_not_found"), "does not know model.id"),
    "quota": (Fail(429, "insufficient_quota", "You exceeded your quota", "insufficient_quota"), "no credit left"),
    "balance": (Fail(400, "invalid_request_error", "Your credit balance is too low"), "no credit left"),
    "billing": (Fail(402, "billing_error"), "no credit left"),
    "bad setting": (Fail(400, "invalid_request_error", "top_k: not permitted"), "top_k: not permitted"),
    "told not to retry": (Fail(500, headers={"x-should-retry": "false"}), "HTTP 500"),
    "status as a code": (Fail(200, "402"), "no credit left"),
    "other JSON": (Fail(200, page='{"answer": "text"}'), "cannot read what"),
    "unfinished": (Say("half", stop="pause_turn"), "pause_turn"),
}
PASSING = {
    "429": Fail(429, "rate_limit_error"),
    "500": Fail(500),
    "502 page": Fail(502, page="<h1>Bad gateway</h1>"),
    "529": Fail(529, "overloaded_error"),
    "no response": Fail(0),
    "error under 200": Fail(200),
    "page under 200": Fail(200, page="<h1>Sign in</h1>"),
    "dropped stream": Say("half", breaks="drop"),
    "error in stream": Say("half", breaks="error"),
    "garbled stream": Say("half", breaks="garbled"),
    "stream ends early": Say("half", breaks="quiet"),
    "aborted": Say("half", stop="abort"),
}


def in_turn(*answers):
    remaining = iter(answers)
    return lambda messages: next(remaining)


@pytest.mark.parametrize("name", FATAL)
def test_a_lasting_fault_stops_the_run_at_once(shop, wire, name):
    fault, cause = FATAL[name]
    with serve(lambda _: fault, wire) as server, pytest.raises(Problem, match=cause) as problem:
        shop.buy(served(server), 40, concurrency=2)
    assert len(server.calls) <= 2
    assert "incomplete" in str(problem.value)
    assert (shop.stored, shop.work.calls) == (0, 0)
    assert not list(shop.project.store.rglob("*.partial"))


@pytest.mark.parametrize("name", PASSING)
def test_a_transient_error_is_retried_and_never_stored(shop, wire, name):
    with serve(in_turn(PASSING[name], PASSING[name], "whole"), wire) as server:
        assert shop.buy(served(server))[0].text == "whole"
    assert (len(server.calls), shop.work.calls) == (3, 1)


@pytest.mark.parametrize("name", ["429", "529", "error in stream"])
def test_when_retries_run_out_the_same_call_resumes(shop, wire, name):
    with serve(in_turn("a", *[PASSING[name]] * 3, "b", "c"), wire) as server:
        model = served(server, retries=2)
        with pytest.raises(Problem, match=r"(?s)model.retries=2.*lacks 2 of the 3 .*same command resumes"):
            shop.buy(model, 3, concurrency=1)
        assert (shop.stored, shop.work.calls) == (1, 1)
        assert [reply.text for reply in shop.buy(model, 3, concurrency=1)] == ["a", "b", "c"]


@pytest.mark.parametrize(("header", "value"), [("retry-after", "0.3"), ("retry-after-ms", "300")])
def test_retry_after_is_honoured(shop, wire, header, value):
    times = []

    def answer(messages):
        times.append(time.monotonic())
        return Fail(429, headers={header: value}) if len(times) == 1 else "fine"

    with serve(answer, wire) as server:
        shop.buy(served(server))
    assert times[1] - times[0] >= 0.3


def test_a_pause_of_hours_ends_the_run(shop, wire):
    fault = Fail(429, headers={"retry-after": formatdate(time.time() + 7210, usegmt=True)})
    with serve(lambda _: fault, wire) as server, pytest.raises(Problem, match="pause of 120 minutes"):
        shop.buy(served(server))


def test_a_server_that_is_not_there_is_named_and_costs_nothing(shop, wire, capsys):
    with serve(str, wire) as server, socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        model = served(server, base_url=f"http://127.0.0.1:{deaf.getsockname()[1]}", retries=1)
        with pytest.raises(Problem, match="cannot be reached"):
            shop.buy(model)
    assert "broke off" not in capsys.readouterr().err


@pytest.mark.parametrize("breaks", ["late", "garbled late"])
def test_a_reply_that_had_ended_is_not_bought_again(shop, wire, breaks):
    with serve(lambda _: Say("whole", breaks=breaks), wire) as server:
        assert shop.buy(served(server))[0].text == "whole"
    assert len(server.calls) == 1


@pytest.mark.parametrize("bug", [TypeError, ValueError, KeyError, AssertionError])
def test_a_bug_of_ours_buys_nothing_again(shop, wire, bug, monkeypatch):
    monkeypatch.setattr("coldpass.models.server.make_reply", Mock(side_effect=bug(KEY)))
    with serve(lambda _: "text", wire) as server, pytest.raises(Problem, match=rf"{bug.__name__}: '?\[key\]"):
        shop.buy(served(server), 5, concurrency=1)
    assert len(server.calls) == 1


def test_a_reply_that_cannot_be_priced_is_kept_and_counts_at_its_worst(shop, wire, monkeypatch):
    monkeypatch.setattr("coldpass.models.price.Prices.cost", Mock(side_effect=ValueError))
    with serve(lambda _: "text", wire) as server:
        assert shop.buy(served(server), budget_usd=0.01)[0].cost_usd is None
        with pytest.raises(Problem, match=r"spent up to \$0.009"):
            shop.buy(served(server), 2, budget_usd=0.01)
    assert len(server.calls) == 1


@pytest.mark.parametrize("stream", [True, False])
@pytest.mark.parametrize("stop", ["end", "length", "refusal"])
def test_a_refusal_and_a_cut_off_reply_are_real_replies(shop, wire, stop, stream):
    with serve(lambda _: Say("text", stop=stop), wire) as server:
        [reply] = shop.buy(served(server, stream=stream))
    assert (reply.text, reply.stop, len(server.calls)) == ("text", stop, 1)


@pytest.mark.parametrize(
    "echo", [Fail(401, message=f"Bad key {KEY}"), Fail(500, page="x" * 640 + KEY), Fail(200, KEY, KEY), Say("", KEY)]
)
def test_a_key_that_the_server_echoes_is_hidden(shop, wire, echo, capsys):
    with serve(lambda _: echo, wire) as server, pytest.raises(Problem) as problem:
        shop.buy(served(server, retries=1))
    assert server.keys[0] == KEY
    assert "[key]" in str(problem.value)
    assert KEY[:8] not in str(problem.value) + capsys.readouterr().err


def test_a_key_in_a_reply_never_reaches_the_store(shop, wire):
    with serve(lambda _: Say([KEY[:9], KEY[9:]], thinking=KEY, model=KEY), wire) as server:
        [reply] = shop.buy(served(server))
    assert reply.text == reply.thinking == reply.model == "[key]"


def test_another_variable_never_alters_a_reply(shop, wire, monkeypatch):
    monkeypatch.setenv("SORT_KEY", "alphabetical")
    with serve(lambda _: "order = 'alphabetical'", wire) as server:
        assert shop.buy(served(server))[0].text == "order = 'alphabetical'"


def test_the_key_follows_no_redirect(shop, wire):
    with serve(lambda _: "text", wire) as other:
        moved = Fail(307, headers={"location": other.url + PROVIDERS[wire].api_path})
        with serve(lambda _: moved, wire) as server, pytest.raises(Problem, match=f"redirects to {other.url}"):
            shop.buy(served(server))
    assert (len(server.calls), other.keys) == (1, [])


def test_a_missing_key_is_named_and_none_is_needed_for_stored_replies(shop, wire, monkeypatch):
    with serve(lambda _: "text", wire) as server:
        shop.buy(served(server))
        monkeypatch.delenv("DUMMY_KEY")
        shop.buy(served(server))
        with pytest.raises(Problem, match="DUMMY_KEY holds no key"):
            shop.buy(served(server), 2)
    assert len(server.calls) == 1


def test_a_keyless_server_is_not_sent_the_key_of_another(shop, wire, monkeypatch):
    monkeypatch.setenv(f"{wire.upper()}_API_KEY", KEY)
    with serve(lambda _: "text", wire) as server:
        shop.buy(served(server, api_key_env=None))
    assert server.keys == ["none"]
