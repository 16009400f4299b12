"""A request to a model, and its reply."""

from datetime import UTC, datetime
from typing import Any, Literal

from coldpass.hashing import hash_data
from coldpass.records.base import Checksummed, Record
from coldpass.records.files import Changes, Tree

COMMAND_SOURCE = "command:"
"""How the source of a command's or an agent's request begins."""
FILE_SOURCE = "file"
UNKNOWN_PROMPT_SOURCE = "file:unknown-prompt"
UNKNOWN_PROMPT = "(The prompt is unknown.)"
"""It stands in the ticket's place in the request of an old result, whose card is empty."""


class Message(Record, frozen=True):
    role: Literal["system", "user", "assistant"]
    content: str


class Workspace(Record, frozen=True):
    """The project that an agent starts in."""

    scaffold: str
    """A hash of the set-up and of the framework: never of what they made, which may hold a random secret."""
    card: dict[str, str | None]
    """The cell's files."""
    after: str = ""
    """In a round of repair, the checksum of the reply before."""


class OldResult(Record, frozen=True):
    """What tells one answer to an unknown prompt from another, since its messages cannot."""

    task: str
    """As `SUITE/ID`."""
    arm: str
    date: str | None


class Request(Record, frozen=True):
    """The parts of a reply's key: all that bears on what is drawn, and nothing about how it travels."""

    source: str
    """The endpoint, the command's hash, the embedded model's revision or hash, or a word for a supplied file."""
    model: str
    settings: dict[str, Any]
    """Each sampling setting that is set."""
    messages: list[Message]
    attempt: int
    """From 1. Each round of repair adds one."""
    sample: int
    """From 0."""
    trial: int
    workspace: Workspace | None = None
    old_result: OldResult | None = None
    max_tokens: int | None = None
    """In place of the setting of that name, for a task whose answers are long."""

    @property
    def key(self) -> str:
        return hash_data(self)

    @property
    def token_limit(self) -> int | None:
        return self.max_tokens or self.settings.get("max_tokens")


class Usage(Record, frozen=True):
    """Tokens as the provider reported them. None means not reported, never zero."""

    input: int | None = None
    """All prompt tokens, those read from and written to the cache included."""
    output: int | None = None
    """All generated tokens, reasoning included."""
    cache_read: int | None = None
    cache_write: int | None = None
    reasoning: int | None = None


class AgentFacts(Record, frozen=True):
    """None means not reported."""

    version: str | None = None
    turns: int | None = None
    """How many times the model answered."""


Stop = Literal["end", "length", "refusal", "timeout", "output_limit"]
"""The last two stop an agent."""


Form = Literal["reply", "solution", "completion"]
"""What an answer is: a whole reply, bare code, or the code that follows a task's `prompt`."""


def utc_date(text: object) -> str:
    """Spell a date as a reply's is spelt, or raise ValueError. A time without a zone is taken as UTC."""
    try:
        moment = datetime.fromisoformat(text.strip() if isinstance(text, str) else "")
        if moment.tzinfo:
            moment = moment.astimezone(UTC).replace(tzinfo=None)
    except (ValueError, OverflowError):
        raise ValueError(f"the date {text!r:.40} is not like 2025-03-01 or 2025-03-01T14:30:00Z") from None
    return moment.isoformat(timespec="seconds") + "Z"


class Reply(Checksummed, frozen=True, kw_only=True):
    format: int
    key: str
    request: Request
    text: str
    thinking: str = ""
    """Reasoning that the provider sent apart from the text."""
    stop: Stop
    stop_reason: str | None
    """The provider's own word for it."""
    model: str
    """The model that answered, as the provider named it."""
    date: str
    """UTC, ISO 8601, to the second."""
    usage: Usage
    raw_usage: dict[str, Any] | None
    cost_usd: float | None
    """What the reply cost when it was bought; None when that is not known."""
    scaffold: Tree = {}
    changes: Changes = {}
    """What an agent has made of the scaffold, over both attempts. Its transcript is `text`."""
    host: str | None = None
    """Who ran the model, where a router such as OpenRouter names it."""
    form: Form = "reply"
    """Only an old result can have another."""
    agent: AgentFacts | None = None
    """Every agent's reply has it, unless release 0.1 stored it."""

    @property
    def intact(self) -> bool:
        return super().intact and self.key == self.request.key
