"""A changed key makes users pay again. These three stand for every release."""

import msgspec
import pytest

from coldpass.project.compose import compose
from coldpass.records.replies import Reply, Usage
from coldpass.records.runs import Attempt, Judgement
from coldpass.records.verdicts import Verdict
from coldpass.runs.prompts import repair_messages
from coldpass.runs.study import Study
from projects import Trial

OPENAI = ["model=openai", "model.id=m", "model.base_url=http://127.0.0.1:1/v1", "model.max_tokens=100"]


@pytest.fixture(scope="module")
def trial(tmp_path_factory):
    return Trial(tmp_path_factory.mktemp("keys") / "project")


@pytest.fixture
def first(trial, monkeypatch):
    monkeypatch.chdir(trial.root)

    def first(*overrides):
        study = Study(trial.project, compose(trial.project, ["suite=cases", *overrides])[0])
        return study, *next(study.first_requests())

    return first


def test_the_embedded_model_on_one_file(first):
    assert (
        first("arm=starlark", "card=none", "tasks=[is-weekend]")[-1].key
        == "1483fcf5de2c0892a4a456bbf44a110587df15ef3d66964de36e0d7265a745e0"
    )


def test_anthropic_on_several_files(first):
    overrides = ["model=anthropic", "model.id=m", "model.max_tokens=100", "model.temperature=1", "trial=2"]
    assert (
        first(*overrides, "arm=typescript", "tasks=[invoice-total]")[-1].key
        == "fbe7763d66c5e9b6e713beae174704fa3fbcce3a796bbd3b745b81f76a275bbf"
    )


def test_a_repair_on_an_openai_server(first):
    study, task, _, request = first(*OPENAI, "arm=python")
    facts = {"stop_reason": None, "model": "m", "date": "", "raw_usage": None, "cost_usd": None}
    reply = Reply(format=1, key=request.key, request=request, text="Zoë", stop="length", usage=Usage(), **facts)
    judged = Judgement(task.id, "python", request.key, "truncated", {}, Verdict("compile_error", False, "An error"))
    messages = repair_messages(Attempt(reply, judged), task, study.arms["python"], blind=False)
    assert study.request(messages, 2, 1, 0).key == "48c7a258aa1d99954b867c4ae9d368e15f1ed54607f0ce9aabda6d039f445998"


def test_how_a_request_travels_is_no_part_of_its_key(first):
    plain = first(*OPENAI)[-1]
    assert first(*OPENAI, "concurrency=1", "budget_usd=1", "model.stream=false", "model.api_key_env=X")[-1] == plain
    assert msgspec.structs.replace(plain, trial=1).key != plain.key
