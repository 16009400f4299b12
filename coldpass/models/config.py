"""The `model` group of the config."""

from typing import Annotated, Any, Literal

from msgspec import Meta

from coldpass.records import Settings


class ModelConfig(Settings, frozen=True):
    provider: Literal["local", "anthropic", "openai", "command"]
    id: str | None = None
    max_tokens: Annotated[int, Meta(gt=0)] | None = None
    temperature: Annotated[float, Meta(ge=0)] | None = None
    base_url: str | None = None
    api_key_env: str | None = None
    command: str | None = None
    revision: str | None = None
    """The embedded model's commit on the hub."""
    path: str | None = None
    """The user's own GGUF file, or folder of safetensors, in place of the embedded model."""
    extra: dict[str, Any] = {}
    """Further request fields, sent as they are."""
