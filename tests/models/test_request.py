import subprocess
import sys

import pytest

from coldpass.errors import Problem
from coldpass.models.config import Price, model_config
from coldpass.models.request import request_maker
from coldpass.records.replies import Message

MESSAGES = [Message("system", "Write Python."), Message("user", "Añade 1.")]
BASE = {"provider": "anthropic", "id": "m", "max_tokens": 100}


def key(place=(1, 0, 0), **settings):
    return request_maker(model_config(**BASE | settings))(MESSAGES, *place).key


def test_keys_never_change():
    """A changed key makes users pay again."""
    assert key(thinking="adaptive", effort="low") == "61831bc2e11d03e581ef39ffe6a3f5563b5407acf368d47f30e7d85fd00bea0b"
    assert (
        key((2, 1, 3), provider="openai", temperature=1, extra={"top_p": 0.9})
        == "eb34cdb68afb7d22a00e730b3926a69d06c6bb1317dfefd63d1c232aae9b3e5d"
    )
    assert (
        key(provider="command", command="llm -m m", max_tokens=None)
        == "507d933d7f82e9f30e07384c81d6581257bb890c26fe6904e61e87a85afb465f"
    )
    agent = {"provider": "agent", "command": "a {ticket}", "max_tokens": None, "ignore": ["x"]}
    assert key(**agent) == "968544740f7ee8200abafda30f8e7a02f13ae59db7fb9cce25462f0cbd9ee74a"
    assert (
        key(provider="local", revision="a" * 40, temperature=0)
        == "76049928a0d578bbfb19e250fea1d07df63c47d9a1fb873af877812465b1806f"
    )


def test_other_providers_settings_may_stand_unset_in_a_config():
    unset = {"base_url": None, "max_tokens": None, "extra": {}, "batch": False, "price": Price(0, 0)}
    assert model_config("command", command="cat", **unset) == model_config("command", command="cat")


def test_all_that_bears_on_a_reply_is_in_its_key():
    changes = [{"id": "n"}, {"max_tokens": 99}, {"temperature": 0.0}, {"thinking": 50}, {"effort": "low"}]
    changes += [{"provider": "openai"}, {"base_url": "http://127.0.0.1:1"}, {"extra": {"top_k": 1}}]
    changes += [{"place": place} for place in [(1, 0, 0), (2, 0, 0), (1, 1, 0), (1, 0, 1)]]
    assert len({key(**change) for change in changes}) == len(changes)


def test_nothing_about_transport_is():
    transport = {"api_key_env": "K", "price": Price(1, 2), "stream": False, "cache": False, "batch": True}
    assert key(**transport, retries=1, timeout_seconds=5, extra={"cache_control": {"type": "ephemeral"}}) == key()


@pytest.mark.parametrize("url", ["https://api.anthropic.com/", " HTTPS://API.anthropic.com:443/v1/", ""])
def test_an_address_has_one_spelling(url):
    assert key(base_url=url) == key()


@pytest.mark.parametrize(
    ("settings", "advice"),
    [
        ({"id": None}, "model.id is not set"),
        ({"max_tokens": None}, "needs model.max_tokens"),
        ({"max_tokens": 30_000, "stream": False}, "model.stream=true"),
        ({"thinking": 100}, "must be below"),
        ({"base_url": "localhost:8000"}, "no web address"),
        ({"base_url": "http://localhost:port"}, "no web address"),
        ({"price": Price(input=1)}, "both"),
        ({"extra": {"n": 4}}, "number of samples"),
        ({"extra": {"max_completion_tokens": 9}}, "Set model.max_tokens"),
        ({"extra": {"logit_bias": {5: 1}}}, "Quote"),
        ({"provider": "openai", "batch": True}, "choose model=anthropic"),
        ({"provider": "local", "base_url": "http://127.0.0.1:1"}, "model=openai"),
        ({"provider": "command", "command": "cat"}, "model.max_tokens has no effect"),
        ({"provider": "command", "max_tokens": None}, "needs a program"),
    ],
)
def test_a_mistaken_setting_is_named(settings, advice):
    with pytest.raises(Problem, match=advice):
        key(**settings)


def test_no_sdk_is_loaded_until_a_call_is_needed():
    code = "import sys, coldpass.replies.buy; print({'anthropic', 'openai', 'genai_prices'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"
