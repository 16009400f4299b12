"""The providers behind one interface. An SDK is imported only when a call is needed."""

from pathlib import Path
from typing import Protocol

from coldpass.models.agent import Agent, AgentSetups
from coldpass.models.command import Command
from coldpass.models.config import ModelConfig
from coldpass.models.keys.secrets import api_key
from coldpass.models.price import Prices
from coldpass.records.replies import Reply, Request


class Sender(Protocol):
    """One that has `slots` runs that many calls at once, whatever `concurrency` says."""

    def send(self, request: Request) -> Reply:
        """Block until the reply is whole. Safe in threads. Raise a Fault, or a Problem that is not retried."""

    def close(self) -> None: ...


def make_sender(
    config: ModelConfig,
    prices: Prices | None,
    hidden: tuple[Path, ...],
    *,
    confined: bool,
    setups: AgentSetups | None = None,
) -> Sender:
    if config.provider == "local":
        from coldpass.models.local.provider import Local

        return Local(config)
    if config.provider == "command":
        return Command(config, hidden, confined=confined)
    if config.provider == "agent":
        assert setups
        return Agent(config, hidden, setups, confined=confined)
    assert prices
    api_key(config)  # A missing key is named before the seconds that an SDK takes to load.
    if config.provider == "anthropic":
        from coldpass.models.anthropic import Anthropic

        return Anthropic(config, prices)
    from coldpass.models.openai import OpenAI

    return OpenAI(config, prices)
