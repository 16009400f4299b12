"""Chat Completions, at OpenAI or any compatible server."""

from collections.abc import Iterator
from types import ModuleType
from typing import Any, ClassVar
from urllib.parse import urlsplit

import openai

from coldpass.models.endpoint import base_url
from coldpass.models.reply import Answer, count
from coldpass.models.server import NOT_JSON, Json, Server, sampling
from coldpass.records import Request, Stop, Usage

TEXTS = ("content", "refusal", "reasoning_content", "reasoning")


class OpenAI(Server):
    sdk: ClassVar[ModuleType] = openai
    stops: ClassVar[dict[str, Stop]] = {
        **dict.fromkeys(("stop", "tool_calls", "function_call", "eos", "eos_token", "stop_sequence"), "end"),
        **dict.fromkeys(("length", "model_length"), "length"),
        "content_filter": "refusal",
    }

    def connect(self, **options: Any) -> openai.OpenAI:
        return openai.OpenAI(**options)

    def body(self, request: Request, *, stream: bool) -> Json:
        config = self.config
        body: Json = {
            "model": request.model,
            "messages": [{"role": message.role, "content": message.content} for message in request.messages],
        }
        if config.max_tokens is not None:
            # OpenAI's own models refuse the older name, and other servers may ignore the newer one.
            own = (urlsplit(base_url(config)).hostname or "").endswith((".openai.com", ".azure.com"))
            body[config.max_tokens_field or ("max_completion_tokens" if own else "max_tokens")] = config.max_tokens
        if config.effort is not None:
            body["reasoning_effort"] = config.effort
        if stream:
            body |= {"stream": True, "stream_options": {"include_usage": True}}
        return body | sampling(config)

    def assemble(self, events: Iterator[Json]) -> Json:
        whole: Json = {}
        parts: dict[str, list[str]] = {name: [] for name in TEXTS}
        reason = None
        try:
            for event in events:
                whole |= {name: event[name] for name in ("model", "usage") if event.get(name)}
                for choice in event.get("choices") or []:
                    reason = choice.get("finish_reason") or reason
                    for name in TEXTS:
                        parts[name].append((choice.get("delta") or {}).get(name) or "")
        except self.breaks + NOT_JSON:
            # After its finish reason a reply is whole and paid for, even if its usage never comes.
            if reason is None:
                raise
        message = {name: "".join(texts) for name, texts in parts.items()}
        return whole | {"choices": [{"message": message, "finish_reason": reason}]}

    def read(self, message: Json) -> Answer:
        choice = message["choices"][0]
        content, refusal, thinking, reasoning = ("".join([choice["message"].get(name) or ""]) for name in TEXTS)
        stop = self.stop(choice.get("finish_reason"))
        raw = message.get("usage")
        return Answer(
            text=content + refusal,
            stop="refusal" if refusal else stop,
            stop_reason=choice["finish_reason"],
            thinking=thinking or reasoning,
            model=message.get("model"),
            usage=_usage(raw),
            raw_usage=raw if isinstance(raw, dict) else None,
        )


def _usage(raw: object) -> Usage:
    prompt, output, total = (count(raw, f"{name}_tokens") for name in ("prompt", "completion", "total"))
    if prompt == 0 and not output:
        # No prompt is empty: these are the zeros of a server that does not count.
        return Usage()
    if prompt and output is not None and total:
        # Some servers count reasoning in the total alone.
        output = max(output, total - prompt)
    return Usage(
        input=prompt or None,
        output=output,
        cache_read=count(raw, "prompt_tokens_details", "cached_tokens"),
        cache_write=count(raw, "prompt_tokens_details", "cache_write_tokens"),
        reasoning=count(raw, "completion_tokens_details", "reasoning_tokens"),
    )
