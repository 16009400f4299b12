import pytest

from coldpass.errors import Problem
from coldpass.models.config import Price, model_config
from coldpass.models.price import Prices
from coldpass.models.request import request_maker
from coldpass.records.replies import Message, Usage

USAGE = Usage(input=10_000, output=1000, cache_read=6000, cache_write=3000)


def prices(provider="anthropic", **settings):
    return Prices(model_config(provider, **{"id": "claude-sonnet-4-6", "max_tokens": 1000} | settings))


def test_a_listed_model_is_priced_by_kind_of_token():
    assert prices().cost(USAGE) == pytest.approx(0.003 + 0.0018 + 0.01125 + 0.015)
    hour = {"cache_creation": {"ephemeral_1h_input_tokens": 3000}}
    assert prices().cost(USAGE, hour) == pytest.approx(0.003 + 0.0018 + 0.018 + 0.015)


def test_given_prices_win_and_assume_no_discount():
    assert prices(price=Price(1, 2)).cost(USAGE) == pytest.approx(0.007 + 0.00375 + 0.002)
    assert prices(price=Price(1, 2, 0.5, 1)).cost(USAGE) == pytest.approx(0.001 + 0.003 + 0.003 + 0.002)


def test_a_dearer_tier_raises_the_cost():
    model = {"provider": "openai", "id": "gpt-6.2-sol"}
    assert prices(**model, extra={"service_tier": "priority"}).cost(USAGE) == 2 * prices(**model).cost(USAGE)


@pytest.mark.parametrize("name", ["my-own-model", "gpt-oss-120b"])
def test_an_unknown_price_is_asked_for(name):
    with pytest.raises(Problem, match=r"model\.price\.input=X"):
        prices("openai", id=name, base_url="http://127.0.0.1:1/v1")


@pytest.mark.parametrize("price", [Price(), Price(3, 15)])
def test_the_worst_case_covers_a_token_for_each_byte_all_written_to_the_cache(price):
    known = prices(price=price)
    request = request_maker(known.config)([Message("user", "語" * 1000)], 1, 0, 0)
    dearest = known.cost(Usage(input=3000, output=1000, cache_write=3000))
    assert dearest < known.worst_case(request) < 1.1 * dearest
