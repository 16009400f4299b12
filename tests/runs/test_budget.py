import time

import pytest

from buying import WIRES, served, shop_fixture  # noqa: F401
from coldpass.errors import Problem
from coldpass.models.config import Price
from servers import Fail, Say, serve

LONGEST = "x" * 399
"""The server counts 100 tokens, which is the limit."""


@pytest.mark.parametrize("wire", WIRES)
def test_fifty_calls_at_once_never_pass_the_cap_and_a_higher_one_resumes(shop, wire):
    with serve(lambda _: time.sleep(0.05) or LONGEST, wire) as server:
        with pytest.raises(Problem, match=r"(?s)budget_usd=0.5:.*incomplete"):
            shop.buy(served(server), 120, concurrency=50, budget_usd=0.5)
        assert 0.49 < server.cost(10, 50) <= 0.5
        assert shop.work.spent_usd == pytest.approx(server.cost(10, 50))
        shop.buy(served(server), 120, concurrency=50, budget_usd=1)
    assert len(server.calls) == 120


def test_the_cap_covers_every_stage_and_resumption_of_a_run_but_no_other_run(shop):
    with serve(lambda _: LONGEST) as server:
        shop.buy(served(server), 8, budget_usd=0.06)
        for _ in range(2):
            with pytest.raises(Problem, match="budget_usd"):
                shop.buy(served(server), 14, budget_usd=0.06, stage="repair")
            assert server.cost(10, 50) <= 0.06
        shop.buy(served(server), 14, budget_usd=0.06, run_id="another")


@pytest.mark.parametrize("said", [Say(LONGEST, breaks="drop"), Say(LONGEST, usage=None)])
def test_a_call_of_unknown_cost_counts_at_its_worst(shop, said):
    with serve(lambda _: said) as server, pytest.raises(Problem, match="budget_usd"):
        shop.buy(served(server, retries=100), 50, budget_usd=0.05)
    assert len(server.calls) == 5


def test_a_refused_call_costs_nothing(shop):
    answers = iter([Fail(429)] * 5 + ["text"])
    with serve(lambda _: next(answers)) as server:
        assert shop.buy(served(server), budget_usd=0.01)[0].text == "text"


def test_a_paid_model_has_a_default_cap(shop):
    with serve(lambda _: LONGEST) as server, pytest.raises(Problem, match="default cap, budget_usd=5"):
        shop.buy(served(server, price=Price(0, 10_000)), 20)
    assert server.cost(0, 10_000) == 5


def test_a_free_model_needs_neither_budget_nor_limit(shop):
    with serve(lambda _: Say("text", usage=None)) as server:
        [reply] = shop.buy(served(server, price=Price(0, 0), max_tokens=None), budget_usd=0)
    assert reply.cost_usd == 0


@pytest.mark.parametrize(
    ("settings", "advice"), [({"price": Price()}, "model.price.input"), ({"max_tokens": None}, "Set model.max_tokens")]
)
def test_no_call_is_made_without_a_worst_case(shop, settings, advice):
    with serve(lambda _: "text") as server, pytest.raises(Problem, match=advice):
        shop.buy(served(server, **settings))
    assert not server.calls
