"""The `model` group of the config."""

from typing import Annotated, Any, Literal

from msgspec import Meta

from coldpass.records.base import Settings

Positive = Annotated[int, Meta(gt=0)]
Dollars = Annotated[float, Meta(ge=0, le=1e6)]


class Price(Settings, frozen=True):
    """Dollars per million tokens. None means not given, never free."""

    input: Dollars | None = None
    output: Dollars | None = None
    cache_read: Dollars | None = None
    cache_write: Dollars | None = None


class ModelConfig(Settings, frozen=True):
    """A new field enters the reply key when it is set, unless `request.NO_SAMPLING_SETTING` names it."""

    provider: Literal["local", "anthropic", "openai", "command", "agent"]
    id: str | None = None
    max_tokens: Positive | None = None
    temperature: Annotated[float, Meta(ge=0, le=100)] | None = None
    thinking: str | Positive | dict[str, Any] | None = None
    """A type such as `adaptive`, a budget of tokens, or the whole request field."""
    effort: str | None = None
    base_url: str | None = None
    api_key_env: str | None = None
    """The name of the variable that holds the key; None for a server that needs none."""
    headers_env: dict[str, str] = {}
    """Further HTTP headers, each with the name of the variable that holds its value."""
    not_secret: list[str] = []
    """Words in these settings that look like keys, but may be published."""
    command: str | None = None
    revision: str | None = None
    """The embedded model's commit on the hub."""
    path: str | None = None
    """The user's own GGUF file, or folder of safetensors, in place of the embedded model."""
    extra: dict[str, Any] = {}
    """Further request fields, sent as they are."""
    price: Price = Price()
    stream: bool = True
    cache: bool = True
    """Mark the card for Anthropic's prompt cache."""
    batch: bool = False
    retries: Annotated[int, Meta(ge=0)] = 6
    timeout_seconds: Annotated[int, Meta(gt=0, le=86_400)] = 600
    """How long a server may stay silent, or a command may run."""
    max_tokens_field: Literal["max_tokens", "max_completion_tokens"] | None = None
    """What an OpenAI-compatible server calls the limit. None picks by the address."""
    writable: list[str] = []
    """Paths that a command may write to, besides its own folder."""
    credentials: list[str] = []
    """Files of the user's home that are copied into an agent's own."""
    ignore: list[str] = []
    """What an agent keeps in the project for itself, and is no change."""
