"""The providers behind one interface. An SDK is imported only when a call is needed."""

from pathlib import Path
from typing import Protocol, runtime_checkable

from coldpass.models.agents.agent import Agent, AgentSetups
from coldpass.models.command import Command
from coldpass.models.config import AgentConfig, AnthropicConfig, CommandConfig, LocalConfig, ModelConfig, OpenAIConfig
from coldpass.models.fault import Fault
from coldpass.models.keys.secrets import api_key
from coldpass.models.price import AgentPrices, Prices
from coldpass.records.replies import Reply, Request


class Sender(Protocol):
    """A sender that has `slots` runs that many calls at once, whatever `concurrency` says."""

    def send(self, request: Request) -> Reply:
        """Block until the reply is whole. Safe in threads. Raise a Fault, or a Problem that is not retried."""

    def close(self) -> None: ...


@runtime_checkable
class BatchSender(Protocol):
    """A sender that also takes requests in batches. Each method may raise a Fault."""

    prices: Prices

    def create_batch(self, requests: dict[str, Request]) -> str:
        """Submit the requests under their keys, and return the provider's name for the batch."""

    def find_batches(self, since: float, size: int) -> list[str]:
        """Return the names of the batches of this size that were made since this time."""

    def batch_ended(self, name: str) -> bool: ...

    def batch_results(self, name: str, requests: dict[str, Request]) -> dict[str, Reply | Fault]: ...


def make_sender(
    config: ModelConfig,
    prices: Prices | None,
    hidden: tuple[Path, ...],
    *,
    confined: bool,
    setups: AgentSetups | None = None,
) -> Sender:
    if isinstance(config, LocalConfig):
        from coldpass.models.local.provider import Local

        return Local(config)
    if isinstance(config, CommandConfig):
        return Command(config, hidden, confined=confined)
    if isinstance(config, AgentConfig):
        assert setups
        assert prices is None or isinstance(prices, AgentPrices)
        return Agent(config, prices, hidden, setups, confined=confined)
    assert prices
    api_key(config)  # A missing key is named before the seconds that an SDK takes to load.
    if isinstance(config, AnthropicConfig):
        from coldpass.models.anthropic import Anthropic

        return Anthropic(config, prices)
    from coldpass.models.openai import OpenAI

    assert isinstance(config, OpenAIConfig)
    return OpenAI(config, prices)
