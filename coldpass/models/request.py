"""From a model's config to requests. What goes into a request here is its reply's key for ever."""

from collections.abc import Callable
from typing import Any

import msgspec

from coldpass.errors import Problem
from coldpass.hashing import hash_data
from coldpass.models.config import ModelConfig
from coldpass.models.endpoint import endpoint
from coldpass.records.replies import Message, Request

NO_SAMPLING_SETTING = {
    *("provider", "id", "base_url", "command", "revision", "path", "extra"),
    *("api_key_env", "price", "stream", "cache", "batch", "retries", "timeout_seconds", "max_tokens_field", "writable"),
    *("credentials", "ignore", "headers_env", "not_secret"),
}
TRANSPORT_IN_EXTRA = {
    *("cache_control", "prompt_cache_key", "prompt_cache_options", "prompt_cache_retention", "stream_options"),
}

SERVERS = ("anthropic", "openai")
PROGRAMS = ("command", "agent")
ONLY_FOR = {
    "base_url": SERVERS,
    "headers_env": SERVERS,
    "thinking": SERVERS,
    "effort": SERVERS,
    "max_tokens": (*SERVERS, "local"),
    "temperature": (*SERVERS, "local"),
    "extra": (*SERVERS, "local"),
    "batch": ("anthropic",),
    "max_tokens_field": ("openai",),
    "command": PROGRAMS,
    "writable": PROGRAMS,
    "credentials": ("agent",),
    "ignore": ("agent",),
    "revision": ("local",),
    "path": ("local",),
}
NOT_IN_EXTRA = {
    **{name: f"Set model.{name} instead." for name in ("max_tokens", "temperature", "thinking", "effort", "stream")},
    **dict.fromkeys(("max_completion_tokens", "max_output_tokens"), "Set model.max_tokens instead."),
    **dict.fromkeys(("messages", "system"), "The card and the ticket make the messages."),
    **dict.fromkeys(("n", "best_of"), "Set n, the number of samples, instead."),
    "model": "Set model.id instead.",
}
LONGEST_WITHOUT_STREAMING = 21_333


def request_maker(config: ModelConfig) -> Callable[[list[Message], int, int, int], Request]:
    """Check the config, and return a function of the messages, the attempt, the sample and the trial."""
    _check(config)
    if config.provider == "local":
        from coldpass.models.local import provider as local

        source, model = local.source(config), local.model_id(config)
    else:
        # A command is hashed, since it holds paths of this machine and requests are published.
        source = endpoint(config) if config.command is None else f"command:{hash_data(config.command.strip())}"
        model = (config.id or "").strip()
    settings = sampling_settings(config)

    def make(messages: list[Message], attempt: int, sample: int, trial: int) -> Request:
        return Request(source, model, settings, messages, attempt, sample, trial)

    return make


def sampling_settings(config: ModelConfig) -> dict[str, Any]:
    settings = {name: value for name, value in msgspec.to_builtins(config).items() if name not in NO_SAMPLING_SETTING}
    if config.temperature is not None:
        settings["temperature"] = float(config.temperature)
    if config.provider == "agent":  # Its time limit decides outcomes, as a model's token limit does.
        settings["timeout_seconds"] = config.timeout_seconds
    settings |= {name: value for name, value in config.extra.items() if name not in TRANSPORT_IN_EXTRA}
    return dict(sorted(settings.items()))


def _check(config: ModelConfig) -> None:
    provider = config.provider
    for name in msgspec.to_builtins(config):
        if provider not in ONLY_FOR.get(name, (provider,)):
            raise Problem(
                f"model.{name} has no effect on the provider `{provider}`. "
                f"Leave it out, or choose {' or '.join(f'model={other}' for other in ONLY_FOR[name])}."
            )
    if provider in PROGRAMS and not (config.command or "").strip():
        example = "llm -m NAME" if provider == "command" else "my-agent {ticket}"
        raise Problem(f"model={provider} needs a program that takes the prompt, such as model.command='{example}'.")
    if provider != "local" and not (config.id or "").strip():
        raise Problem("model.id is not set. Name the model that answers, with model.id=NAME.")
    for name in config.extra:
        if name in NOT_IN_EXTRA:
            raise Problem(f"model.extra cannot hold `{name}`. {NOT_IN_EXTRA[name]}")
    try:
        hash_data(config)
    except TypeError as error:
        raise Problem(f"The model's settings cannot be sent as JSON: {error}. Quote such a key or value.") from None
    if provider in SERVERS and (config.price.input is None) != (config.price.output is None):
        raise Problem("Give both model.price.input and model.price.output, in dollars per million tokens.")
    if config.price.input is None and (config.price.cache_read, config.price.cache_write) != (None, None):
        raise Problem("A price for the cache needs model.price.input and model.price.output beside it.")
    if provider == "anthropic":
        if config.max_tokens is None:
            raise Problem("Anthropic's API needs model.max_tokens. Set it, for example model.max_tokens=16000.")
        if isinstance(config.thinking, int) and config.thinking >= config.max_tokens:
            raise Problem("Thinking counts towards model.max_tokens, so model.thinking must be below it.")
        if not isinstance(config.extra.get("output_config", {}), dict):
            raise Problem("model.extra.output_config must be a mapping.")
        if config.max_tokens > LONGEST_WITHOUT_STREAMING and not (config.stream or config.batch):
            raise Problem(f"model.max_tokens above {LONGEST_WITHOUT_STREAMING:,} needs model.stream=true.")
