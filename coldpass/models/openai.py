"""Chat Completions, at OpenAI or any compatible server."""

from collections.abc import Iterator
from contextlib import suppress
from types import ModuleType
from typing import Any, ClassVar
from urllib.parse import urlsplit

import openai

from coldpass.models.answered import is_filter
from coldpass.models.config import OpenAIConfig
from coldpass.models.context import cut_reply, may_be_cut, padded
from coldpass.models.fault import ContextTooSmall, Fault, Filtered, NoAnswer, server_fault
from coldpass.models.reply import Completion
from coldpass.models.server import NOT_JSON, Json, Server, host_of, sampling
from coldpass.models.usage import count, openai_usage
from coldpass.records.replies import Reply, Request, Stop

TEXTS = ("content", "refusal", "reasoning_content", "reasoning")
OF_RESPONSE = ("model", "usage", "provider", "system_fingerprint")
OF_CHOICE = ("finish_reason", "native_finish_reason", "error")
OLLAMA = "fp_ollama"
"""The `system_fingerprint` of its every response."""


class OpenAI(Server):
    config: OpenAIConfig
    sdk: ClassVar[ModuleType] = openai
    stops: ClassVar[dict[str, Stop]] = {
        **dict.fromkeys(("stop", "tool_calls", "function_call", "eos", "eos_token", "stop_sequence"), "end"),
        **dict.fromkeys(("length", "model_length"), "length"),
    }

    def connect(self, **options: Any) -> openai.OpenAI:
        return openai.OpenAI(**options)

    def body(self, request: Request, *, stream: bool) -> Json:
        config = self.config
        body: Json = {
            "model": request.model,
            "messages": [{"role": message.role, "content": message.content} for message in request.messages],
        }
        host = urlsplit(config.address).hostname or ""
        if host == "openrouter.ai" and "transforms" not in config.extra:
            # Left on, it cuts the middle out of a prompt that is too long for a small context.
            body["plugins"] = [{"id": "context-compression", "enabled": False}]
        if request.token_limit is not None:
            # OpenAI's own models refuse the older name, and other servers may ignore the newer one.
            is_openai = host.endswith((".openai.com", ".azure.com"))
            usual_field = "max_completion_tokens" if is_openai else "max_tokens"
            body[config.max_tokens_field or usual_field] = request.token_limit
        if config.effort is not None:
            body["reasoning_effort"] = config.effort
        if stream:
            body |= {"stream": True, "stream_options": {"include_usage": True}}
        return body | sampling(config)

    def assemble(self, events: Iterator[Json]) -> Json:
        whole: Json = {"choices": []}
        ending: Json = {}
        parts: dict[str, list[str]] = {name: [] for name in TEXTS}
        try:
            for event in events:
                whole |= {name: event[name] for name in OF_RESPONSE if event.get(name)}
                for choice in event.get("choices") or []:
                    whole["choices"] = [ending]
                    ending |= {name: choice[name] for name in OF_CHOICE if choice.get(name)}
                    for name, text in _texts(choice.get("delta") or {}).items():
                        parts[name].append(text)
        except self.breaks + NOT_JSON:
            # After its finish reason a reply is whole and paid for, even if its usage never comes.
            if "finish_reason" not in ending:
                raise
        ending["message"] = {name: "".join(texts) for name, texts in parts.items()}
        return whole

    def read(self, message: Json) -> Completion:
        if message.keys().isdisjoint(("choices", "id", *OF_RESPONSE)):
            raise KeyError("choices")
        choice = (message.get("choices") or [{}])[0]
        texts = _texts(choice.get("message") or {})
        reason = choice.get("finish_reason")
        raw = message.get("usage")
        return Completion(
            text=texts["content"] + texts["refusal"],
            stop="refusal" if texts["refusal"] else self.stops.get(reason, "end"),
            stop_reason=reason,
            thinking=texts["reasoning_content"] or texts["reasoning"],
            model=message.get("model"),
            usage=openai_usage(raw),
            raw_usage=raw if isinstance(raw, dict) else None,
            host=host_of(message),
            fault=self._fault_of(choice),
        )

    def _fault_of(self, choice: Json) -> Fault | None:
        if not choice:
            return NoAnswer("The server sent a response with no choices.")
        if choice.get("error"):
            fault = server_fault(200, choice["error"], {}, self.config.api_key_env)
            if fault.transient and not fault.of_request:
                return NoAnswer(str(fault))
            return fault
        if is_filter(native := choice.get("native_finish_reason")):
            return Filtered(f"Its host ended it with `{native}`.")
        return self.stop_fault(choice.get("finish_reason"))

    def check_context(self, reply: Reply, message: Json) -> Fault | None:
        ollama = message.get("system_fingerprint") == OLLAMA
        counted = reply.usage.input
        # The further call is outside the budget, so it goes only to a server of one's own.
        is_own_server = ollama or (self.prices.free and not reply.cost_usd)
        if not counted or not is_own_server:
            return None
        context = self._ollama_context(reply.model) if ollama else None
        if may_be_cut(reply.request, counted, context):
            longer = self._count_prompt(padded(reply.request))
            if longer is not None and longer <= counted:
                return ContextTooSmall(f"The server cut the prompt to {counted:,} tokens, to fit its context.")
        return cut_reply(reply, context)

    def _ollama_context(self, model: str) -> int | None:
        """Return None where the list of loaded models gives no context, or a proxy keeps it from us."""
        address = str(self.client.base_url).rstrip("/").removesuffix("/v1") + "/api/ps"
        with suppress(Fault), self.faults():
            for loaded in self.client.get(address, cast_to=object, options={"follow_redirects": False})["models"]:
                if loaded["name"] in (model, f"{model}:latest"):
                    return count(loaded, "context_length")
        return None

    def _count_prompt(self, request: Request) -> int | None:
        body = self.body(request, stream=False)
        limit_field = "max_completion_tokens" if "max_completion_tokens" in body else "max_tokens"
        body[limit_field] = 1
        try:
            return count(self.post(self.config.api_path, body), "usage", "prompt_tokens")
        except openai.BadRequestError:  # A server that refuses a longer prompt has not cut this one.
            return None


def _texts(message: Json) -> dict[str, str]:
    """Return each of TEXTS in a message or a delta. The content may be a list of parts."""
    texts = {name: message.get(name) or "" for name in TEXTS}
    if isinstance(parts := texts["content"], list):
        texts["content"] = _joined(parts, "text")
        texts["refusal"] += _joined(parts, "refusal")
        texts["reasoning"] += _joined(parts, "thinking")
    if not all(isinstance(text, str) for text in texts.values()):
        raise TypeError("a message's text is no string")
    return texts


def _joined(parts: list[Any], field: str) -> str:
    pieces = []
    for part in parts:
        if isinstance(part, str):
            part = {"text": part}
        piece = part.get(field) or ""
        pieces.append(_joined(piece, "text") if isinstance(piece, list) else piece)
    return "".join(pieces)
