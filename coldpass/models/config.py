"""The `model` group of the config: a record for each provider.

`source`, `name` and `sampling_settings` enter a reply's key. To change what they give makes users pay again.
"""

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any, ClassVar, Literal, get_args

import msgspec
from msgspec import Meta

from coldpass.errors import Problem
from coldpass.hashing import hash_data
from coldpass.models.address import normal_address
from coldpass.models.local import weights
from coldpass.records.base import Settings
from coldpass.records.replies import COMMAND_SOURCE, FILE_SOURCE, utc_date

Positive = Annotated[int, Meta(gt=0)]
Dollars = Annotated[float, Meta(ge=0, le=1e6)]
InnerPath = Annotated[str, Meta(pattern=r"^(?!.*\.\./)[\w.][\w./-]*$")]
InnerGlob = Annotated[str, Meta(pattern=r"^(?!.*\.\./)[\w.*][\w./*-]*$")]

TRANSPORT_IN_EXTRA = (
    "cache_control",
    "prompt_cache_key",
    "prompt_cache_options",
    "prompt_cache_retention",
    "stream_options",
)
NOT_IN_EXTRA = {
    "max_tokens": "Set model.max_tokens instead.",
    "max_completion_tokens": "Set model.max_tokens instead.",
    "max_output_tokens": "Set model.max_tokens instead.",
    "temperature": "Set model.temperature instead.",
    "thinking": "Set model.thinking instead.",
    "effort": "Set model.effort instead.",
    "stream": "Set model.stream instead.",
    "model": "Set model.id instead.",
    "messages": "The card and the ticket make the messages.",
    "system": "The card and the ticket make the messages.",
    "n": "Set n, the number of samples, instead.",
    "best_of": "Set n, the number of samples, instead.",
}
LONGEST_WITHOUT_STREAMING = 21_333
IGNORED_WHERE_UNUSED = ("price", "stream", "cache")
"""They bear on no reply, so one set of overrides may give them to any provider."""


class Price(Settings, frozen=True):
    """Dollars per million tokens. None means not given, never free."""

    input: Dollars | None = None
    output: Dollars | None = None
    cache_read: Dollars | None = None
    cache_write: Dollars | None = None

    def check(self) -> None:
        if (self.input is None) != (self.output is None):
            raise Problem("Give both model.price.input and model.price.output, in dollars per million tokens.")
        if self.input is None and self != Price():
            raise Problem("A price for the cache needs model.price.input and model.price.output beside it.")


class ModelConfig(Settings, frozen=True, tag_field="provider"):
    """What every provider has. Other packages ask it what it can do, and never for its provider's name."""

    id: str | None = None
    api_key_env: str | None = None
    """The name of the variable that holds the key; None for a server that needs none."""
    not_secret: list[str] = []
    """Words in these settings that look like keys, but may be published."""
    retries: Annotated[int, Meta(ge=0)] = 6
    timeout_seconds: Annotated[int, Meta(gt=0, le=86_400)] = 600
    """How long a server may stay silent, or a command may run."""

    runs_program: ClassVar[bool] = False
    """It starts a program of the user's, in a sandbox that has the network."""
    edits_projects: ClassVar[bool] = False
    """It takes project tasks, and no others."""
    is_embedded: ClassVar[bool] = False
    """It runs on this machine's processor, for free, and downloads the weights that `id` names."""
    reads_file: ClassVar[bool] = False
    """It calls nothing: the user supplies its replies."""
    may_store_faults: ClassVar[bool] = False
    """The store may hold a provider's fault in place of a reply, so stored replies are checked before use."""

    @property
    def provider(self) -> str:
        return str(self.__struct_config__.tag)

    def source(self) -> str:
        """Return where the replies come from."""
        raise NotImplementedError

    def name(self) -> str:
        """Return the model's name in keys and reports."""
        return (self.id or "").strip()

    def sampling_settings(self) -> dict[str, Any]:
        """Return each setting that is set and bears on what the model writes."""
        return {}

    def check(self) -> None:
        """Raise a Problem if no request can be made with these settings."""
        if not self.name():
            raise Problem("model.id is not set. Name the model that answers, with model.id=NAME.")

    @property
    def has_prices(self) -> bool:
        """Whether its calls count towards `budget_usd`."""
        return False

    @property
    def token_limit(self) -> int | None:
        return None

    def longer_limit(self, tier: str) -> int | None:
        """The token limit for a task of this tier, if that is above the usual one."""
        return None

    @property
    def in_batches(self) -> bool:
        return False

    @property
    def credential_files(self) -> list[Path]:
        return []

    @property
    def reply_path(self) -> str | None:
        return None

    @property
    def default_date(self) -> str | None:
        """The date of the supplied replies that give none."""
        return None

    @property
    def takes_part_of_file(self) -> bool:
        return False


class SamplingConfig(ModelConfig, frozen=True):
    """A model whose requests coldpass writes itself."""

    max_tokens: Positive | None = None
    max_tokens_xl: Positive | None = None
    """For tasks of the tier XL, where it is above `max_tokens`."""
    temperature: Annotated[float, Meta(ge=0, le=100)] | None = None
    extra: dict[str, Any] = {}
    """Further request fields, sent as they are."""

    def sampling_settings(self) -> dict[str, Any]:
        settings = {name: value for name, value in self.extra.items() if name not in TRANSPORT_IN_EXTRA}
        if self.max_tokens is not None:
            settings["max_tokens"] = self.max_tokens
        if self.temperature is not None:
            settings["temperature"] = float(self.temperature)
        return settings

    def check(self) -> None:
        super().check()
        for name in self.extra:
            if name in NOT_IN_EXTRA:
                raise Problem(f"model.extra cannot hold `{name}`. {NOT_IN_EXTRA[name]}")
        try:
            hash_data(self)
        except TypeError as error:
            raise Problem(f"The model's settings cannot be sent as JSON: {error}. Quote such a key or value.") from None

    @property
    def token_limit(self) -> int | None:
        return self.max_tokens

    def longer_limit(self, tier: str) -> int | None:
        if tier == "XL" and self.max_tokens and self.max_tokens_xl and self.max_tokens_xl > self.max_tokens:
            return self.max_tokens_xl
        return None


class LocalConfig(SamplingConfig, frozen=True, tag="local"):
    revision: str | None = None
    """The commit of the repository `id` on the hub."""
    path: str | None = None
    """The user's own GGUF file, or folder of safetensors, in place of a download."""

    is_embedded: ClassVar[bool] = True

    def source(self) -> str:
        if self.path is None:
            return weights.hub_source(self.id, self.revision)
        return weights.hash_model(weights.locate(self.path))

    def name(self) -> str:
        """A file's name is no part of the model's, so that moving the file costs nothing."""
        digest = self.source().split(":")[1]
        if self.id and (self.path is None or self.id != weights.DEFAULT_ID):
            return self.id
        return f"local-{digest[:12]}"


class ServerConfig(SamplingConfig, frozen=True):
    """A model behind an HTTP API."""

    thinking: str | Positive | dict[str, Any] | None = None
    """A type such as `adaptive`, a budget of tokens, or the whole request field."""
    effort: str | None = None
    base_url: str | None = None
    headers_env: dict[str, str] = {}
    """Further HTTP headers, each with the name of the variable that holds its value."""
    price: Price = Price()
    stream: bool = True

    may_store_faults: ClassVar[bool] = True
    hosted_at: ClassVar[str]
    api_path: ClassVar[str]

    @property
    def has_prices(self) -> bool:
        return True

    @property
    def address(self) -> str:
        """`base_url` in its one spelling, without the API's path."""
        return normal_address(self.base_url or self.hosted_at, self.api_path)

    def source(self) -> str:
        return self.address + self.api_path

    def sampling_settings(self) -> dict[str, Any]:
        settings = super().sampling_settings()
        if self.thinking is not None:
            settings["thinking"] = self.thinking
        if self.effort is not None:
            settings["effort"] = self.effort
        return settings

    def check(self) -> None:
        super().check()
        self.price.check()


class OpenAIConfig(ServerConfig, frozen=True, tag="openai"):
    max_tokens_field: Literal["max_tokens", "max_completion_tokens"] | None = None
    """What the server calls the limit. None picks by the address."""

    hosted_at: ClassVar[str] = "https://api.openai.com/v1"
    api_path: ClassVar[str] = "/chat/completions"


class AnthropicConfig(ServerConfig, frozen=True, tag="anthropic"):
    cache: bool = True
    """Mark the card for the prompt cache."""
    batch: bool = False

    hosted_at: ClassVar[str] = "https://api.anthropic.com"
    api_path: ClassVar[str] = "/v1/messages"

    @property
    def address(self) -> str:
        return normal_address(self.base_url or self.hosted_at, self.api_path, "/v1")

    @property
    def in_batches(self) -> bool:
        return self.batch

    def check(self) -> None:
        super().check()
        if self.max_tokens is None:
            raise Problem("Anthropic's API needs model.max_tokens. Set it, for example model.max_tokens=16000.")
        if isinstance(self.thinking, int) and self.thinking >= self.max_tokens:
            raise Problem("Thinking counts towards model.max_tokens, so model.thinking must be below it.")
        if not isinstance(self.extra.get("output_config", {}), dict):
            raise Problem("model.extra.output_config must be a mapping.")
        if self.max_tokens > LONGEST_WITHOUT_STREAMING and not (self.stream or self.batch):
            raise Problem(f"model.max_tokens above {LONGEST_WITHOUT_STREAMING:,} needs model.stream=true.")

    def longer_limit(self, tier: str) -> int | None:
        limit = super().longer_limit(tier)
        if limit and not (self.stream or self.batch):
            return min(limit, LONGEST_WITHOUT_STREAMING)
        return limit


class ProgramConfig(ModelConfig, frozen=True):
    """A program of the user's."""

    command: str | None = None
    writable: list[str] = []
    """Paths that it may write to, besides its own folder."""

    runs_program: ClassVar[bool] = True
    example: ClassVar[str]

    def source(self) -> str:
        # Requests are published, and the command holds paths of this machine.
        return COMMAND_SOURCE + hash_data((self.command or "").strip())

    def check(self) -> None:
        if not (self.command or "").strip():
            raise Problem(
                f"model={self.provider} needs a program that takes the prompt, such as model.command='{self.example}'."
            )
        super().check()


class CommandConfig(ProgramConfig, frozen=True, tag="command"):
    may_store_faults: ClassVar[bool] = True
    example: ClassVar[str] = "llm -m NAME"


class ReportConfig(Settings, frozen=True):
    """Jinja expressions over what an agent has printed and logged. None where it does not tell."""

    finished: str | None = None
    """It has ended its work itself: it is done, has given up, or has met its limit on steps."""
    provider_error: str | None = None
    error: str | None = None
    """Why it did not finish, for the message."""
    turns: str | None = None
    input: str | None = None
    output: str | None = None
    cache_read: str | None = None
    cache_write: str | None = None
    reasoning: str | None = None
    cost_usd: str | None = None


class AgentConfig(ProgramConfig, frozen=True, tag="agent"):
    """docs/agents.md describes each key."""

    credentials: list[str] = []
    """Files of the user's home that are copied into the agent's own."""
    renews_login: bool = True
    ignore: list[str] = []
    """What the agent keeps in the project for itself, and is no change."""
    outcome_exits: list[int | Literal["timeout"]] = []
    """The ends of a plain command, besides status 0, that are its own result."""
    card_file: InnerPath | None = None
    pass_env: list[str] | None = None
    """None passes on the whole environment."""
    drop_env: list[str] = []
    logs: list[InnerGlob] = []
    transcript: list[InnerGlob] = []
    report: ReportConfig = ReportConfig()
    price: Price = Price()
    max_usd: Annotated[float, Meta(gt=0, le=1e6)] = 2.0
    """What one attempt reserves of the budget."""

    agent: Annotated[str, Meta(pattern=r"^\w[\w.-]*$")] | None = None
    """Its name in conf/model/. With one, `command`, `env` and `files` are templates, and the keys below apply."""
    version: str | None = None
    install: list[list[str]] = []
    find: dict[str, list[str]] = {}
    env: dict[str, str] = {}
    files: dict[InnerPath, str] = {}
    arguments: list[str] = []
    base_url: str | None = None
    max_turns: Positive | None = None

    edits_projects: ClassVar[bool] = True
    may_store_faults: ClassVar[bool] = True
    example: ClassVar[str] = "my-agent {ticket}"

    def source(self) -> str:
        if not self.agent:
            return super().source()
        start = [self.command, self.version, self.env, self.files, self.arguments, self.base_url]
        return COMMAND_SOURCE + hash_data(start)

    def sampling_settings(self) -> dict[str, Any]:
        # An agent's limits decide outcomes, as a model's token limit does.
        settings: dict[str, Any] = {"timeout_seconds": self.timeout_seconds}
        if self.max_turns:
            settings["max_turns"] = self.max_turns
        if self.card_file:
            settings["card_file"] = self.card_file
        return settings

    def check(self) -> None:
        super().check()
        self.price.check()
        if not self.agent:
            for name in ("version", "install", "find", "env", "files", "arguments", "base_url", "max_turns"):
                if getattr(self, name):
                    raise Problem(f"model.{name} has no effect on a plain command. Put it in model.command.")
        for name in ("base_url", "max_turns"):
            if getattr(self, name) and not self.takes(name):
                raise Problem(f"{self.agent} has no setting for model.{name}. Leave it out.")

    def takes(self, setting: str) -> bool:
        """Return whether a template hands this setting to the agent."""
        return any(setting in template for template in (self.command or "", *self.env.values(), *self.files.values()))

    @property
    def has_prices(self) -> bool:
        return bool(self.report.cost_usd or (self.report.input and self.report.output))

    @property
    def credential_files(self) -> list[Path]:
        return [Path.home() / Path(path).expanduser() for path in self.credentials]


class FileConfig(ModelConfig, frozen=True, tag="file"):
    """Replies that were made elsewhere. The path is in no key, so the file may grow, move or be replaced."""

    path: str | None = None
    date: str | None = None
    partial: bool = False
    """Score old results although they are not one whole set of answers to the chosen tasks."""

    reads_file: ClassVar[bool] = True

    def source(self) -> str:
        return FILE_SOURCE

    @property
    def reply_path(self) -> str | None:
        return self.path

    @property
    def default_date(self) -> str | None:
        try:
            return None if self.date is None else utc_date(self.date)
        except ValueError as error:
            raise Problem(f"model.date: {error}.") from None

    @property
    def takes_part_of_file(self) -> bool:
        return self.partial


AnyModelConfig = AnthropicConfig | OpenAIConfig | LocalConfig | CommandConfig | AgentConfig | FileConfig
PROVIDERS: dict[str, type[ModelConfig]] = {kind.__struct_config__.tag: kind for kind in get_args(AnyModelConfig)}


def own_settings(group: Mapping[str, Any]) -> dict[str, Any]:
    """Return the group without other providers' settings. Refuse one of those that is set."""
    provider = group.get("provider")
    if not isinstance(provider, str) or provider not in PROVIDERS:
        raise Problem(f"model.provider names no provider. The choices are: {', '.join(sorted(PROVIDERS))}.")
    settings = {}
    for name, value in group.items():
        takers = [other for other, kind in PROVIDERS.items() if name in kind.__struct_fields__]
        if provider in takers or not takers:  # An unknown setting stays, to be named as a misspelling.
            settings[name] = value
        elif name not in IGNORED_WHERE_UNUSED and _is_set(value):
            choices = " or ".join(f"model={other}" for other in takers)
            raise Problem(
                f"model.{name} has no effect on the provider `{provider}`. Leave it out, or choose {choices}."
            )
    return settings


def model_config(provider: str, **settings: Any) -> AnyModelConfig:
    """Return the provider's record of these settings, or raise msgspec's ValidationError."""
    group = msgspec.to_builtins({"provider": provider, **settings})
    config: AnyModelConfig = msgspec.convert(own_settings(group), AnyModelConfig)
    return config


def _is_set(value: object) -> bool:
    return value is not None and value is not False and value not in ([], {})
