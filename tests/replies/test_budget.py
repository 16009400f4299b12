import random
import shutil
import time

import pytest

from buying import WIRES, requests, served, shop_fixture  # noqa: F401
from coldpass.errors import Problem
from coldpass.models.config import Price
from coldpass.models.price import Prices
from coldpass.models.reply import Completion, make_reply
from coldpass.project.compose import compose
from coldpass.records.replies import Usage
from coldpass.replies.buy import buy
from coldpass.replies.plan import make_plan
from coldpass.runs.study import Study
from coldpass.store.ledger import Ledger
from coldpass.store.replies import ReplyStore
from projects import REPOSITORY, Trial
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


def test_the_cap_covers_every_stage_and_resumption_of_a_run_but_no_other_model(shop):
    with serve(lambda _: LONGEST) as server:
        shop.buy(served(server), 8, budget_usd=0.06)
        for _ in range(2):
            with pytest.raises(Problem, match="budget_usd"):
                shop.buy(served(server), 14, budget_usd=0.06, stage="repair")
            assert server.cost(10, 50) <= 0.06
        shop.buy(served(server, id="another"), 8, budget_usd=0.06)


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


class Widened:
    """Studies of one project at a dollar for each reply of the longest kind."""

    def __init__(self, root, server):
        self.project = Trial(root / "project").project
        self.model = ["model=openai", "model.id=fake", f"model.base_url={server.url}", "model.api_key_env=null"]
        self.model += ["model.max_tokens=100", "model.price.input=0", "model.price.output=10000"]
        (self.project.root / "runs").mkdir(exist_ok=True)

    def study(self, *overrides):
        small = ["suite=cases", "arm=python", "card=none", "tasks=[is-weekend]", "n=2"]
        return Study(self.project, compose(self.project, [*self.model, *small, *overrides])[0])

    def buy(self, cap, *overrides):
        study = self.study(*overrides)
        asked = [request for *_, request in study.first_requests()]
        options = {"budget_usd": cap, "concurrency": 8, "run_id": study.asked, "stage": "generate", "study": study}
        buy(asked, model=study.config.model, project=self.project, **options)


@pytest.fixture
def longest():
    with serve(lambda _: LONGEST) as server:
        yield server


def test_a_widened_study_counts_what_it_has_spent_and_another_study_does_not(tmp_path, longest):
    project = Widened(tmp_path, longest)
    project.buy(3)
    for wider in ("n=4", "n=7", "tasks=[is-weekend,name-badge]"):
        with pytest.raises(Problem, match="budget_usd=3"):
            project.buy(3, "n=3", wider)
    assert longest.cost(0, 10_000) == 3
    wider = project.study("n=9")
    assert make_plan(wider, Prices(wider.config.model)).spent_usd == 3
    project.buy(2, "tasks=[name-badge]")
    project.buy(2, "trial=1")


def test_spending_from_before_the_shared_ledger_counts_once(tmp_path, longest):
    project = Widened(tmp_path, longest)
    project.buy(2)
    shutil.rmtree(project.project.store / "ledgers")
    with pytest.raises(Problem, match=r"spent up to \$2.00"):
        project.buy(2, "tasks=[is-weekend,name-badge]")
    own = Ledger(project.project.store, project.study().asked)
    for charge in ("a reply", "another", "a call that broke off"):
        own.enter(charge, 1)
    with pytest.raises(Problem, match=r"spent up to \$4.00"):
        project.buy(4, "n=9")
    assert len(longest.calls) == 3


@pytest.mark.parametrize(("wire", "batch"), [("openai", False), ("anthropic", False), ("anthropic", True)])
@pytest.mark.parametrize("cap", [0.01, 0.1, 0.3])
def test_a_server_that_bills_thrice_the_limit_passes_the_cap_by_one_call_at_most(shop, wire, batch, cap):
    with serve(lambda _: Say("text", thinking="x" * 1195), wire) as server:
        for count in (50, 60):
            with pytest.raises(Problem, match="budget_usd"):
                shop.buy(served(server, batch=batch), count, concurrency=50, budget_usd=cap)
    assert server.tokens[0][1] == 300
    assert len(server.calls) == 1 or server.cost(10, 50) <= cap


@pytest.mark.parametrize("concurrency", [1, 7, 50])
def test_slow_failing_and_cut_replies_never_pass_the_cap_of_a_widened_study(shop, concurrency):
    chance = random.Random(concurrency)
    kinds = [LONGEST, "short", Fail(500), Say(LONGEST, breaks="drop"), Say(LONGEST, "error"), Say(LONGEST, "length")]

    def answer(messages):
        time.sleep(chance.uniform(0, 0.01))
        return chance.choice(kinds)

    with serve(answer) as server:
        shop.buy(served(server, retries=50), 5, concurrency=concurrency, budget_usd=0.2)
        for count in (60, 90):
            with pytest.raises(Problem, match="budget_usd"):
                shop.buy(served(server, retries=50), count, concurrency=concurrency, budget_usd=0.2)
    assert 0.1 < server.cost(10, 50) <= 0.2


@pytest.mark.parametrize("price", [Price(10, 50), Price(0, 0)])
@pytest.mark.parametrize(
    "cost",
    [
        {"cost": 0.5, "cost_details": {"upstream_inference_cost": 0.45}},
        {"cost": 0.25, "is_byok": True, "cost_details": {"upstream_inference_cost": 0.25}},
        {"cost_in_usd_ticks": 5_000_000_000},
    ],
)
def test_the_reported_cost_is_booked_with_its_host(shop, price, cost):
    said = Say("text", usage={"prompt_tokens": 5, "completion_tokens": 1, **cost}, response={"provider": "Groq"})
    with serve(lambda _: said) as server:
        [reply] = shop.buy(served(server, price=price))
        with pytest.raises(Problem, match=r"spent up to \$2.00"):
            shop.buy(served(server, price=price), 20, concurrency=20, budget_usd=2.2)
    assert (reply.cost_usd, reply.host, len(server.calls)) == (0.5, "Groq", 4)


def test_a_stored_reply_counts_at_the_cost_that_its_usage_reports(shop):
    with serve(lambda _: "text") as server:
        answer = Completion("text", usage=Usage(5, 1), raw_usage={"cost": 0.5})
        shop.replies.put(make_reply(requests(served(server), 1)[0], answer, 0.0001, []))
        with pytest.raises(Problem, match=r"spent up to \$0.50"):
            shop.buy(served(server), 2, budget_usd=0.9)
    assert not server.calls


def test_the_first_releases_ledger_counts_towards_a_wider_run(tmp_path):
    project = Trial(tmp_path / "project")
    shutil.rmtree(project.root / "corpus")
    shutil.copytree(REPOSITORY / "tests/formats/1", project.root, dirs_exist_ok=True)
    # Without the replies, only the run's own ledger tells what they cost.
    costs = [reply.cost_usd for reply in ReplyStore(project.project.store).readable() if reply.cost_usd]
    shutil.rmtree(project.project.store / "replies")
    model = ["model=openai", "model.id=fake", "model.base_url=http://127.0.0.1:18765/v1", "model.max_tokens=100"]
    model += ["model.price.input=1", "model.price.output=2"]
    config = compose(project.project, [*model, "suite=small", "arm=[starlark,python]", "card=none", "n=5"])[0]
    assert len(costs) == 14
    assert make_plan(Study(project.project, config), Prices(config.model)).spent_usd == pytest.approx(sum(costs))
