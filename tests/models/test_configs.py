"""The ready configs in conf/model/."""

import pytest

from coldpass.models.price import Prices
from coldpass.models.request import request_maker
from coldpass.project.compose import compose
from coldpass.project.layout import Project
from coldpass.records.replies import Message
from coldpass.replies.budget import DEFAULT_USD
from projects import REPOSITORY


@pytest.fixture
def worst_case(monkeypatch):
    monkeypatch.chdir(REPOSITORY)

    def worst_case(*overrides):
        model = compose(Project.find(), overrides)[0].model
        return Prices(model).worst_case(request_maker(model)([Message("user", "A ticket.")], 1, 0, 0))

    return worst_case


@pytest.mark.parametrize("name", ["anthropic", "opus", "haiku", "openai"])
def test_a_hosted_model_has_a_price_at_which_eight_calls_fit_the_default_cap(worst_case, name):
    assert 0 < worst_case(f"model={name}") < DEFAULT_USD / 8


@pytest.mark.parametrize("name", ["ollama", "vllm"])
def test_a_server_of_ones_own_is_free(worst_case, name):
    assert worst_case(f"model={name}", "model.id=mine") == 0
