"""A provider's fault is never an outcome, and a model's own silence always is."""

import json

import msgspec
import pytest

from buying import KEY, requests, served, shop_fixture  # noqa: F401
from coldpass.errors import Problem
from coldpass.models.config import model_config
from coldpass.models.reply import Completion, make_reply
from coldpass.project.compose import compose
from coldpass.records.replies import Usage
from coldpass.replies.buy import buy
from coldpass.runs.study import Study
from projects import Trial
from servers import Fail, Say, serve


def body(**fields):
    return Fail(200, page=json.dumps({"id": "c", **fields}))


def used(output, reasoning=None):
    details = {"reasoning_tokens": reasoning}
    return {"prompt_tokens": 9, "completion_tokens": output, "completion_tokens_details": details}


def used_at_anthropic(output):
    return {"input_tokens": 9, "output_tokens": output}


FAULTS = {
    "empty, tokens billed": ("openai", Say("", usage=used(50)), "empty reply"),
    "empty, no tokens": ("openai", Say("", usage=used(0)), "empty reply"),
    "empty, no usage": ("openai", Say("\n", usage=None), "empty reply"),
    "empty, text after the thinking": ("openai", Say("", usage=used(90, 20)), "empty reply"),
    "empty, short of the limit": ("openai", Say("", "length", usage=used(5)), "empty reply"),
    "error in the choice": ("openai", Say("half", ending={"error": {"code": 502, "message": "Down"}}), "Down"),
    "error as the reason": ("openai", Say("half", "error"), "`error`"),
    "filter": ("openai", Say("half", "content_filter"), "content filter"),
    "Gemini's filter": ("openai", Say("", "content_filter: RECITATION"), "filter.*RECITATION"),
    "a host's filter": ("openai", Say("half", ending={"native_finish_reason": "SAFETY"}), "filter.*SAFETY"),
    "no choices": ("openai", body(choices=[], usage=used(50)), "no choices"),
    "null choices": ("openai", body(choices=None), "no choices"),
    "no message": ("openai", body(choices=[{"finish_reason": "stop"}]), "empty reply"),
    "empty at Anthropic": ("anthropic", Say("", usage=used_at_anthropic(50)), "empty reply"),
    "classifier": ("anthropic", Say("", "refusal"), "content filter"),
    "late classifier": ("anthropic", Say("half", "refusal", ending={"stop_details": {"category": "cyber"}}), "cyber"),
    "server timeout": ("anthropic", Say("half", "server_timeout"), "server_timeout"),
    "schema": ("anthropic", Say("half", "schema_enforcement_failed"), "output format"),
    "full context": ("anthropic", Say("half", "model_context_window_exceeded"), "context was full"),
}
BLOCKED_PROMPTS = {
    "Azure": Fail(400, "invalid_request_error", "The response was filtered.", "content_filter"),
    "OpenAI": Fail(400, "invalid_request_error", "Invalid prompt.", "invalid_prompt"),
    "OpenRouter": Fail(403, page=json.dumps({"error": {"code": 403, "metadata": {"flagged_input": "Ticket"}}})),
    "Anthropic": Fail(400, "invalid_request_error", "Output blocked by content filtering policy"),
}
OUTCOMES = {
    "end of turn": ("openai", Say("", usage=used(1)), "end"),
    "end of turn at Anthropic": ("anthropic", Say("", usage=used_at_anthropic(3)), "end"),
    "thought, then ended": ("openai", Say("", usage=used(66, 64)), "end"),
    "limit spent on hidden thinking": ("openai", Say("", "length", usage=used(100, 100)), "length"),
    "limit spent at Anthropic": ("anthropic", Say("", "length", usage=used_at_anthropic(100)), "length"),
    "called a tool": ("openai", Say("", "tool_calls", usage=used(50)), "end"),
    "refused": ("openai", Say("No.", "refusal"), "refusal"),
}


def only_on_ticket_1(fault):
    return lambda messages: fault if messages[-1]["content"] == "Ticket 1" else "text"


@pytest.mark.parametrize("stream", [True, False])
@pytest.mark.parametrize("name", FAULTS)
def test_a_fault_is_kept_apart_and_the_next_run_buys_only_that_reply(shop, name, stream):
    wire, fault, cause = FAULTS[name]
    with serve(only_on_ticket_1(fault), wire) as server:
        model = served(server, retries=1, stream=stream)
        with pytest.raises(Problem, match=f"(?s){cause}.*lacks 1 of the 4"):
            shop.buy(model, 4, concurrency=1)
        [kept] = shop.faults
        assert '"id": "' in kept["body"] and kept["request"]["messages"][-1]["content"] == "Ticket 1"
        server.answer = lambda _: "text"
        server.calls.clear()
        assert [reply.text for reply in shop.buy(model, 4)] == ["text"] * 4
    assert len(server.calls) == 1


@pytest.mark.parametrize("name", BLOCKED_PROMPTS)
def test_a_filter_under_an_error_status_is_named(shop, name):
    with serve(only_on_ticket_1(BLOCKED_PROMPTS[name])) as server, pytest.raises(Problem, match="filter withheld"):
        shop.buy(served(server), 3)
    assert shop.stored == 2


@pytest.mark.parametrize("name", OUTCOMES)
def test_the_models_own_silence_or_refusal_is_stored_at_once(shop, name):
    wire, said, stop = OUTCOMES[name]
    with serve(lambda _: said, wire) as server:
        assert shop.buy(served(server))[0].stop == stop
    assert (len(server.calls), shop.faults) == (1, [])


def test_a_fault_that_passes_is_retried_and_paid_for(shop):
    answers = iter([Say("", usage=used(50)), Say("text", usage=used(50))])
    with serve(lambda _: next(answers)) as server:
        [reply] = shop.buy(served(server))
    assert shop.work.spent_usd == pytest.approx(2 * reply.cost_usd)


def test_a_provider_that_answers_nothing_is_not_asked_everything(shop):
    with serve(lambda _: Say("", usage=None)) as server, pytest.raises(Problem, match="empty reply"):
        shop.buy(served(server, retries=0), 100, concurrency=1)
    assert len(server.calls) == 8


def test_content_in_parts_is_read(shop):
    thinking = {"type": "thinking", "thinking": [{"type": "text", "text": "Hmm."}]}
    parts = [thinking, {"type": "text", "text": "a"}, {"type": "text", "text": "b"}]
    answers = iter([body(choices=[{"message": {"content": parts}, "finish_reason": "stop"}])])
    with serve(lambda _: next(answers)) as server:
        [reply] = shop.buy(served(server))
    assert (reply.text, reply.thinking) == ("ab", "Hmm.")


def test_a_body_that_cannot_be_read_is_kept_without_the_key(shop):
    with serve(lambda _: Fail(200, page=f'{{"answer": "{KEY}"}}')) as server, pytest.raises(Problem):
        shop.buy(served(server))
    assert [kept["body"] for kept in shop.faults] == ['{"answer": "[key]"}']


def test_a_key_that_a_broken_stream_has_split_is_not_kept(shop):
    with serve(lambda _: Say([KEY[:9], KEY[9:]], breaks="drop")) as server, pytest.raises(Problem):
        shop.buy(served(server, retries=0))
    assert [kept["body"] for kept in shop.faults] == ["[key]"]


def test_a_stored_fault_moves_aside_and_a_stored_outcome_stays(shop):
    with serve(lambda _: "text") as server:
        answers = [Completion("", "refusal", "content_filter"), Completion(""), Completion("", usage=Usage(9, 1))]
        old = [make_reply(*pair, 0.0, []) for pair in zip(requests(served(server), 3), answers, strict=True)]
        for reply in old:
            shop.replies.put(reply)
        assert [reply.text for reply in shop.buy(served(server), 3)] == ["text", "text", ""]
    assert {kept["body"] for kept in shop.faults} == {msgspec.json.encode(reply).decode() for reply in old[:2]}


def test_a_commands_stored_silence_is_asked_again(shop):
    model = model_config("command", id="mine", command="echo text")
    shop.replies.put(make_reply(requests(model, 1)[0], Completion(""), None, []))
    assert shop.buy(model)[0].text == "text\n"


def test_the_override_that_leaves_a_blocked_task_out_works(shop, tmp_path):
    project = Trial(tmp_path / "project").project
    (project.root / "runs").mkdir(exist_ok=True)

    def run(*more):
        model = ["model=ollama", "model.id=fake", f"model.base_url={server.url}"]
        study = Study(project, compose(project, [*model, "suite=cases", "card=none", "n=1", *more])[0])
        asked = [request for *_, request in study.first_requests()]
        options = {"budget_usd": None, "concurrency": 2, "run_id": study.asked, "stage": "generate", "study": study}
        buy(asked, model=study.config.model, project=project, **options)
        return study

    def answer(messages):
        return Say("", "content_filter") if "is_weekend" in messages[1]["content"] else "text"

    with serve(answer) as server:
        with pytest.raises(Problem, match="blocked is-weekend on every try") as problem:
            run()
        server.calls.clear()
        study = run(str(problem.value).split("'")[-2])
    assert study.suite.tasks.keys() - study.tasks.keys() == {"is-weekend"}
    assert not server.calls
