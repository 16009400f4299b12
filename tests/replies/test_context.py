"""A server that cuts a prompt to fit its context, as Ollama does."""

import pytest

from buying import served, shop_fixture  # noqa: F401
from coldpass.errors import Problem
from coldpass.models.config import Price
from coldpass.models.request import request_maker
from coldpass.records.replies import Message
from coldpass.replies.buy import buy
from servers import Say, serve

ROLES = ("system", "user", "assistant", "user")
CUT = {
    "the prompt's start, by a little": [4000, 150],
    "the prompt's start, by much": [9000, 150],
    "a repair's ticket": [3000, 150, 900, 100],
    "a repair's ticket and first reply": [3800, 150, 300, 100],
    "a repair without a card": [10, 150, 4100, 50],
}


class Ollama:
    """A token is a word."""

    def __init__(self, context, *, named, writes=5):
        self.context, self.named, self.writes = context, named, writes

    def __call__(self, messages):
        sizes = [len(message["content"].split()) for message in messages]
        while sum(sizes) > self.context and len(sizes) > 2:
            del sizes[1]
        usage = {"prompt_tokens": min(sum(sizes), self.context), "completion_tokens": self.writes}
        return Say("text", usage=usage, response={"system_fingerprint": "fp_ollama"} if self.named else {})


def ask(shop, server, sizes, word="wor ", price=Price(0, 0)):  # noqa: B008
    model = served(server, price=price)
    if server.answer.named:
        server.pages["/api/ps"] = {"models": [{"name": "fake:latest", "context_length": server.answer.context}]}
    messages = [Message(role, word * size) for role, size in zip(ROLES, sizes, strict=False)]
    request = request_maker(model)(messages, len(sizes) // 2, 0, 0)
    buy([request], model=model, project=shop.project, budget_usd=None, concurrency=1, run_id="run", stage="repair")


@pytest.mark.parametrize("named", [True, False])
@pytest.mark.parametrize("word", ["wo ", "wor ", "word "])
@pytest.mark.parametrize("name", CUT)
def test_a_cut_prompt_stops_the_run_until_the_context_is_larger(shop, name, word, named):
    with serve(Ollama(4096, named=named)) as server:
        with pytest.raises(Problem, match="OLLAMA_CONTEXT_LENGTH"):
            ask(shop, server, CUT[name], word)
        assert shop.stored == 0
        server.answer.context = 32768
        ask(shop, server, CUT[name], word)
    assert shop.stored == 1


def test_a_context_of_any_size_is_read_from_ollama(shop):
    with serve(Ollama(5000, named=True)) as server, pytest.raises(Problem, match="cut the prompt"):
        ask(shop, server, [3900, 150, 900, 100])


@pytest.mark.parametrize("named", [True, False])
@pytest.mark.parametrize("sizes", [[3930, 150], [2900, 150, 900, 100], [1900, 148]])
def test_a_prompt_that_just_fits_is_answered(shop, sizes, named):
    with serve(Ollama(4096, named=named)) as server:
        ask(shop, server, sizes)
    assert shop.stored == 1


def test_a_reply_that_pushed_the_prompt_out_is_no_answer(shop):
    with serve(Ollama(4096, named=True, writes=100)) as server, pytest.raises(Problem, match="while the model wrote"):
        ask(shop, server, [3900, 150])


def test_a_paid_server_gets_no_further_call_and_is_held_to_its_usage(shop):
    with serve(Ollama(4096, named=False)) as server:
        ask(shop, server, [2900, 150, 900, 100], price=Price(1, 1))
        with pytest.raises(Problem, match="counted 4,096 tokens of at least"):
            ask(shop, server, [9000, 150], price=Price(1, 1))
    assert (len(server.calls), shop.stored) == (2, 1)
