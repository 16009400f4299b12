"""The embedded model: llama.cpp on this machine, with no key."""

import importlib.util
import queue
import sys
import threading
from typing import Any

from coldpass.errors import Problem
from coldpass.models.config import LocalConfig
from coldpass.models.local.gguf_file import gguf_path
from coldpass.models.local.llama_server import SLOTS, LlamaServer
from coldpass.models.reply import Completion, make_reply
from coldpass.records.replies import Reply, Request, Usage

CHAT = "/v1/chat/completions"
SAMPLING = {"temperature": 1.0, "top_k": 0, "top_p": 1.0, "min_p": 0.0, "repeat_penalty": 1.0}
"""Neutral values in place of llama.cpp's and the GGUF file's own, which the reply's key would not show."""
SMALLER = "Shorten the card or the ticket, lower model.max_tokens, or use another model."


class Local:
    slots = SLOTS
    """How many calls should run at once."""

    def __init__(self, config: LocalConfig) -> None:
        self._config = config
        self._server: LlamaServer | None = None
        self._fault: str | None = None
        self._state = threading.Lock()
        self._reading = threading.Lock()
        self._saved = False
        self._free: queue.SimpleQueue[int] = queue.SimpleQueue()
        for slot in range(SLOTS):
            self._free.put(slot)

    def send(self, request: Request) -> Reply:
        if "n_predict" in request.settings:
            raise Problem("model.extra cannot hold `n_predict`. Set model.max_tokens instead.")
        slot = self._free.get()
        try:
            body = SAMPLING | request.settings
            if request.max_tokens:
                body["max_tokens"] = request.max_tokens
            body |= {"messages": request.messages, "id_slot": slot, "verbose": True}
            body["seed"] = int(request.key, 16) % 2**31
            with self._reading:
                server = self._load()
                reused = self._read_prompt(server, slot, body)
            response = checked(server.post(CHAT, body))
        finally:
            self._free.put(slot)
        return to_reply(request, response, reused)

    def close(self) -> None:
        """End the model's process. Calls under way raise `Problem`."""
        with self._state:
            self._fault = "The local model has been stopped."
            if self._server:
                self._server.close()

    def _load(self) -> LlamaServer:
        with self._state:
            if self._fault:
                raise Problem(self._fault)
            self._server = self._server or start(self._config)
        try:
            self._server.wait()
        except Problem as problem:
            self._fault = str(problem)
            raise
        return self._server

    def _read_prompt(self, server: LlamaServer, slot: int, body: dict[str, Any]) -> int:
        """Have the slot read the prompt, and return how many of its tokens were reused.

        On a CPU, reading a token costs nearly as much as writing one, and llama.cpp shares nothing between slots.
        So each call starts from a copy of the last prompt read: a card, or the samples' common ticket, is read once.
        """
        # A copy that fails costs only time: the slot then reads the whole prompt.
        if self._saved:
            server.post(f"/slots/{slot}?action=restore", {"filename": "prompt"})
        usage = checked(server.post(CHAT, body | {"max_tokens": 1}))["usage"]
        self._saved = "error" not in server.post(f"/slots/{slot}?action=save", {"filename": "prompt"})
        return int(usage["prompt_tokens_details"]["cached_tokens"])


def start(config: LocalConfig) -> LlamaServer:
    missing = [name for name in ("xllamacpp", "gguf", "huggingface_hub") if not importlib.util.find_spec(name)]
    if missing:
        raise Problem(
            f"model=local needs {', '.join(missing)}. Install coldpass with its `local` extra: "
            "`pip install 'coldpass[local]'`, or `pip install -e '.[local]'` in a clone."
        )
    gguf = gguf_path(config)
    if not gguf.exists():
        work = f"Converting {config.path}" if config.path else f"Downloading and converting {config.id}"
        print(f"{work}, once, into {gguf.parent}", file=sys.stderr, flush=True)
    return LlamaServer(config)


def checked(response: Any) -> Any:
    error = response.get("error")
    if not error:
        return response
    if error.get("type") == "exceed_context_size_error":
        raise Problem(
            f"A prompt of {error['n_prompt_tokens']} tokens does not fit the local model's context of "
            f"{error['n_ctx']}. {SMALLER}"
        )
    raise Problem(f"The local model could not answer: {error['message']}\nCheck model.extra and model.path.")


def to_reply(request: Request, response: Any, reused: int) -> Reply:
    choice = response["choices"][0]
    usage = response["usage"]
    cut_off = choice["finish_reason"] == "length"
    # A reply that the context cut short is our fault, and would be scored as the model's.
    if cut_off and usage["completion_tokens"] < (request.token_limit or 0):
        raise Problem(
            f"A prompt of {usage['prompt_tokens']} tokens left room for only {usage['completion_tokens']} of the "
            f"reply's {request.token_limit} in the local model's context. {SMALLER}"
        )
    answer = Completion(
        # The message has been through a parser, which drops leading white space.
        text=response["__verbose"]["content"],
        stop="length" if cut_off else "end",
        stop_reason=choice["finish_reason"],
        usage=Usage(input=usage["prompt_tokens"], output=usage["completion_tokens"], cache_read=reused),
        raw_usage=usage | {"prompt_tokens_details": {"cached_tokens": reused}},
    )
    return make_reply(request, answer, cost_usd=0.0, keys=[])
