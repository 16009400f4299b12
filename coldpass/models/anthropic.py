"""Anthropic's Messages API, call by call or in batches."""

import json
from collections.abc import Iterator
from types import ModuleType
from typing import Any, ClassVar

import anthropic

from coldpass.models.config import AnthropicConfig
from coldpass.models.fault import Fault, Filtered, NoAnswer, server_fault
from coldpass.models.reply import Completion
from coldpass.models.server import NOT_JSON, Json, Server, host_of, sampling
from coldpass.models.usage import anthropic_usage
from coldpass.records.replies import Reply, Request, Stop


class Anthropic(Server):
    config: AnthropicConfig
    sdk: ClassVar[ModuleType] = anthropic
    stops: ClassVar[dict[str, Stop]] = {
        **dict.fromkeys(("end_turn", "stop_sequence", "tool_use"), "end"),
        **dict.fromkeys(("max_tokens", "model_context_window_exceeded"), "length"),
        "refusal": "refusal",
    }

    def connect(self, **options: Any) -> anthropic.Anthropic:
        return anthropic.Anthropic(**options, open_telemetry=False)

    def body(self, request: Request, *, stream: bool) -> Json:
        config = self.config
        body: Json = {"model": request.model, "max_tokens": request.token_limit, "messages": []}
        for message in request.messages:
            if message.role == "system":
                block: Json = {"type": "text", "text": message.content}
                if config.cache:
                    block["cache_control"] = {"type": "ephemeral"}
                body["system"] = [block]
            else:
                body["messages"].append({"role": message.role, "content": message.content})
        body |= sampling(config)
        if config.effort is not None:
            body["output_config"] = {**body.get("output_config", {}), "effort": config.effort}
        if stream:
            body["stream"] = True
        return body

    def assemble(self, events: Iterator[Json]) -> Json:
        message: Json = {}
        usage: Json = {}
        blocks: list[Json] = []
        try:
            for event in events:
                if event["type"] == "message_start":
                    message = event["message"] | {"stop_reason": None}
                    # The count of output here is only that of the first tokens.
                    usage = (message.get("usage") or {}) | {"output_tokens": None}
                elif event["type"] == "content_block_start":
                    blocks.append(event["content_block"])
                elif event["type"] == "content_block_delta":
                    delta = event["delta"]
                    blocks.append(delta | {"type": delta["type"].removesuffix("_delta")})
                elif event["type"] == "message_delta":
                    delta = event["delta"]
                    message["stop_reason"] = delta.get("stop_reason") or message["stop_reason"]
                    message["stop_details"] = delta.get("stop_details") or message.get("stop_details")
                    counts = event.get("usage") or {}
                    usage |= {name: tokens for name, tokens in counts.items() if tokens is not None}
        except self.breaks + NOT_JSON:
            # After its stop reason a reply is whole and paid for.
            if not message.get("stop_reason"):
                raise
        return message | {"content": blocks, "usage": usage if any(usage.values()) else None}

    def read(self, message: Json) -> Completion:
        if "content" not in message and "stop_reason" not in message:
            raise KeyError("content")
        blocks = message.get("content") or []
        if isinstance(blocks, str):
            blocks = [{"type": "text", "text": blocks}]
        reason = message.get("stop_reason")
        fault = self.stop_fault(reason)
        if reason == "refusal" and (details := message.get("stop_details")):
            # The provider's classifiers give details. A model that declines by itself says so in its text.
            fault = Filtered(f"It ended with `refusal`: {details}")
        elif reason == "schema_enforcement_failed":
            fault = NoAnswer(
                f"The reply ended with `{reason}`. Take the output format out of model.extra.", transient=False
            )
        raw = message.get("usage")
        return Completion(
            text=_joined(blocks, "text"),
            stop=self.stops.get(reason or "", "end"),
            stop_reason=reason,
            thinking=_joined(blocks, "thinking"),
            model=message.get("model"),
            usage=anthropic_usage(raw),
            raw_usage=raw if isinstance(raw, dict) else None,
            host=host_of(message),
            fault=fault,
        )

    def create_batch(self, requests: dict[str, Request]) -> str:
        entries = []
        for key, request in requests.items():
            entries.append({"custom_id": key, "params": self.body(request, stream=False)})
        with self.faults():
            return str(self.post("/v1/messages/batches", {"requests": entries})["id"])

    def find_batches(self, since: float, size: int) -> list[str]:
        names = []
        with self.faults():
            for batch in self.client.messages.batches.list():
                if batch.created_at.timestamp() < since:  # The newest come first.
                    break
                if sum(batch.request_counts.to_dict().values()) == size:
                    names.append(batch.id)
        return names

    def batch_ended(self, name: str) -> bool:
        with self.faults():
            return bool(self.client.messages.batches.retrieve(name).processing_status == "ended")

    def batch_results(self, name: str, requests: dict[str, Request]) -> dict[str, Reply | Fault]:
        results = {}
        with self.faults():
            for line in self.client.messages.batches.results(name):
                key = line.custom_id
                if key in requests:
                    results[key] = self._result(requests[key], line.result.to_dict(warnings=False))
        return results

    def _result(self, request: Request, result: Json) -> Reply | Fault:
        try:
            with self.faults([json.dumps(result).encode()]):
                if result["type"] == "succeeded":
                    return self.reply(request, result["message"], batch=True)
                if result["type"] == "errored":
                    fault = server_fault(200, result["error"], {}, self.config.api_key_env)
                    fault.billed = False
                    raise fault
                # Someone who cancels a batch does not want it submitted again.
                transient = result["type"] == "expired"
                raise Fault(f"A request in the batch ended as `{result['type']}`.", transient=transient, billed=False)
        except Fault as fault:
            return fault


def _joined(blocks: list[Json], kind: str) -> str:
    return "".join(block.get(kind) or "" for block in blocks if block["type"] == kind)
