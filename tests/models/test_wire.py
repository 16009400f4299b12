"""What is sent to each kind of server, and what is made of its replies."""

import pytest

from buying import WIRES, served, shop_fixture  # noqa: F401
from coldpass.models.config import Price, model_config
from coldpass.models.price import Prices
from coldpass.models.request import request_maker
from coldpass.models.sender import make_sender
from coldpass.records.replies import Message, Usage
from servers import Say, serve

REPORTS = {
    "openai": {
        "prompt_tokens": 1000,
        "completion_tokens": 50,
        "total_tokens": 1050,
        "prompt_tokens_details": {"cached_tokens": 700, "cache_write_tokens": 200},
        "completion_tokens_details": {"reasoning_tokens": 30},
    },
    "anthropic": {
        "input_tokens": 100,
        "cache_read_input_tokens": 700,
        "cache_creation_input_tokens": 200,
        "output_tokens": 50,
        "output_tokens_details": {"thinking_tokens": 30},
    },
}


def body(provider, messages=(), **settings):
    config = model_config(provider, id="m", max_tokens=9000, price=Price(0, 0), **settings)
    sender = make_sender(config, Prices(config), (), confined=True)
    sender.close()
    return sender.body(request_maker(config)(list(messages), 1, 0, 0), stream=False)


@pytest.mark.parametrize("stream", [True, False])
@pytest.mark.parametrize("wire", WIRES)
def test_a_reply_holds_what_the_provider_reported(shop, wire, stream):
    said = Say([" a\r\n", "b "], thinking="hmm", model="fake-2", usage=REPORTS[wire])
    with serve(lambda _: said, wire) as server:
        [reply] = shop.buy(served(server, stream=stream, price=Price(10, 50, cache_read=1)))
    assert (reply.text, reply.thinking, reply.model) == (" a\r\nb ", "hmm", "fake-2")
    assert reply.usage == Usage(input=1000, output=50, cache_read=700, cache_write=200, reasoning=30)
    assert reply.raw_usage == REPORTS[wire]
    assert reply.cost_usd == pytest.approx((100 * 10 + 700 * 1 + 200 * 12.5 + 50 * 50) / 1e6)
    assert server.calls[0].get("stream", False) is stream


@pytest.mark.parametrize("zeros", [True, False])
@pytest.mark.parametrize("wire", WIRES)
def test_what_is_not_reported_is_null(shop, wire, zeros):
    usage = {name: 0 for name in REPORTS[wire] if "details" not in name} if zeros else None
    with serve(lambda _: Say("text", usage=usage), wire) as server:
        [reply] = shop.buy(served(server))
    assert (reply.usage, reply.cost_usd, shop.work.spent_usd) == (Usage(), None, None)


def test_reasoning_that_only_the_total_counts_is_output(shop):
    with serve(lambda _: Say("text", usage={"prompt_tokens": 9, "completion_tokens": 1, "total_tokens": 30})) as server:
        assert shop.buy(served(server))[0].usage == Usage(input=9, output=21)


@pytest.mark.parametrize("wire", WIRES)
def test_surrogates_are_joined_or_replaced(shop, wire):
    with serve(lambda _: Say(["\ud83d", "\ude00 \ud800"]), wire) as server:
        assert shop.buy(served(server))[0].text == "😀 \ufffd"


def test_settings_reach_anthropic_and_the_card_is_cached(shop):
    settings = {"temperature": 0.0, "thinking": 50, "effort": "low", "extra": {"top_k": 5}}
    with serve(lambda _: "text", "anthropic") as server:
        shop.buy(served(server, **settings))
    assert server.calls == [
        {
            "model": "fake",
            "max_tokens": 100,
            "system": [{"type": "text", "text": "The card.", "cache_control": {"type": "ephemeral"}}],
            "messages": [{"role": "user", "content": "Ticket 0"}],
            "temperature": 0,
            "thinking": {"type": "enabled", "budget_tokens": 50},
            "output_config": {"effort": "low"},
            "top_k": 5,
            "stream": True,
        }
    ]


def test_anthropic_is_sent_no_unwanted_marker():
    sent = body("anthropic", [Message("system", "c")], cache=False, thinking="adaptive")
    assert sent["system"] == [{"type": "text", "text": "c"}]
    assert sent["thinking"] == {"type": "adaptive"}


def test_openai_is_sent_only_what_is_set_under_the_names_that_the_server_knows():
    bare = {"model": "m", "messages": []}
    assert body("openai", effort="high") == bare | {"max_completion_tokens": 9000, "reasoning_effort": "high"}
    own = {"base_url": "http://127.0.0.1:1/v1"}
    assert body("openai", **own, extra={"seed": 1}) == bare | {"max_tokens": 9000, "seed": 1}
    assert body("openai", **own, max_tokens_field="max_completion_tokens") == bare | {"max_completion_tokens": 9000}


def test_openrouter_is_told_not_to_cut_a_long_prompt():
    sent = body("openai", base_url="https://openrouter.ai/api/v1")
    assert sent["plugins"] == [{"id": "context-compression", "enabled": False}]
