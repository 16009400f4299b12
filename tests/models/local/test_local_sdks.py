"""Both SDKs against a real server: the embedded model on loopback."""

from contextlib import closing
from pathlib import Path

import pytest
import yaml

from coldpass.models.config import Price, model_config
from coldpass.models.fault import Fault
from coldpass.models.local.llama_server import LlamaServer
from coldpass.models.price import Prices
from coldpass.models.request import request_maker
from coldpass.models.sender import make_sender
from coldpass.records.replies import Message

pytestmark = [pytest.mark.slow, pytest.mark.parametrize("provider", ["anthropic", "openai"])]

QUESTION = [Message("system", "Answer briefly."), Message("user", "What is the capital of France?")]


@pytest.fixture(scope="module")
def server():
    settings = yaml.safe_load((Path(__file__).parents[3] / "conf/model/local.yaml").read_text())
    with closing(LlamaServer(model_config(**settings))) as started:
        started.wait()
        yield started


@pytest.fixture
def send(server, provider, monkeypatch):
    monkeypatch.setenv("LOOPBACK_KEY", server.api_key)

    def send(messages, **settings):
        config = model_config(
            provider,
            id="embedded",
            base_url=f"http://127.0.0.1:{server.wait()}/v1",
            api_key_env="LOOPBACK_KEY",
            temperature=0.0,
            price=Price(input=1, output=5),
            **settings,
        )
        with closing(make_sender(config, Prices(config), (), confined=True)) as sender:
            return sender.send(request_maker(config)(messages, 1, 0, 0))

    return send


def prompt_tokens(server, messages):
    prompt = server.post("/apply-template", {"messages": messages})["prompt"]
    return len(server.post("/tokenize", {"content": prompt})["tokens"])


@pytest.mark.parametrize("stream", [True, False])
def test_a_whole_reply_with_its_usage_and_cost(send, server, stream):
    reply = send(QUESTION, max_tokens=24, stream=stream)
    assert reply.intact
    assert ("Paris" in reply.text, reply.stop) == (True, "end")
    assert reply.usage.input == prompt_tokens(server, QUESTION)
    assert reply.usage.output == len(server.post("/tokenize", {"content": reply.text + "<|im_end|>"})["tokens"])
    assert reply.cost_usd == pytest.approx((reply.usage.input + 5 * reply.usage.output) / 1e6)


@pytest.mark.parametrize("stream", [True, False])
def test_a_second_turn_is_cut_off_and_counts_its_cached_tokens(send, server, stream):
    send(QUESTION, max_tokens=1)
    messages = [*QUESTION, Message("assistant", "Paris."), Message("user", "Describe it.")]
    reply = send(messages, max_tokens=2, stream=stream)
    assert (reply.stop, reply.usage.output) == ("length", 2)
    assert 0 < reply.usage.cache_read < reply.usage.input == prompt_tokens(server, messages)


def test_a_wrong_key_is_not_retried(send, monkeypatch):
    monkeypatch.setenv("LOOPBACK_KEY", "not-the-servers-key")
    with pytest.raises(Fault, match="LOOPBACK_KEY") as caught:
        send(QUESTION, max_tokens=1)
    assert not caught.value.transient
