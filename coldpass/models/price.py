"""What tokens cost: by the config's prices, or else by the list that genai-prices carries."""

import math
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, Any, TypeGuard

import msgspec

from coldpass.errors import Problem
from coldpass.models.config import AgentConfig, ModelConfig, Price, ServerConfig
from coldpass.models.usage import count
from coldpass.records.replies import Reply, Request, Usage

if TYPE_CHECKING:
    from genai_prices.types import PriceCalculation

CACHE_WRITE = 1.25
"""What both providers charge for a token written to the cache, as a multiple of the input price."""
CACHE_WRITE_FOR_AN_HOUR = 2.0
TEMPLATE_TOKENS = 256
"""Room for what a server wraps around the messages."""
PRICED_FIELDS = ("service_tier", "speed", "inference_geo")
TICKS_PER_DOLLAR = 1e10

Tariff = Callable[[Usage, dict[str, Any], bool], float]
"""Dollars for a usage whose counts are all known, given the provider's raw report and whether it came in a batch."""


class Prices:
    def __init__(self, config: ServerConfig) -> None:
        self.config = config
        self.tariff: Tariff = partial(_given, config.price)
        self.origin = "model.price"
        if config.price.input is None:
            self.tariff, self.origin = _listed(config)
        self.free = self.tariff(Usage(3, 1, 1, 1), {}, False) == 0
        if not self.free and config.max_tokens is None:
            raise Problem("A call with no model.max_tokens has no worst case for budget_usd. Set model.max_tokens.")

    def cost(self, usage: Usage, raw: dict[str, Any] | None = None, *, batch: bool = False) -> float | None:
        """Return what the provider reports, or else the price of the tokens."""
        reported = reported_cost(raw or {})
        return self._of_tokens(usage, raw, batch) if reported is None else reported

    def markup(self, reply: Reply) -> float:
        """Return how many times the price of its tokens the provider charged for a reply."""
        reported = reported_cost(reply.raw_usage or {})
        if not reported:
            return 1.0
        priced = self._of_tokens(reply.usage, reply.raw_usage, self.config.in_batches)
        if not priced:
            return 1.0
        return max(reported / priced, 1.0)

    def _of_tokens(self, usage: Usage, raw: dict[str, Any] | None, batch: bool) -> float | None:
        if self.free:
            return 0.0
        if usage.input is None or usage.output is None:
            return None
        read = min(usage.cache_read or 0, usage.input)
        written = min(usage.cache_write or 0, usage.input - read)
        return self._dollars(Usage(usage.input, usage.output, read, written), raw or {}, batch)

    def worst_case(self, request: Request, most_output: int = 0) -> float:
        """No token is shorter than a byte, the whole prompt may go to the cache, and the reply may hit its limit.

        `most_output` takes the limit's place where a server has billed beyond it.
        """
        if self.free:
            return 0.0
        prompt = len(msgspec.json.encode([request.messages, request.settings])) + TEMPLATE_TOKENS
        output = max(request.max_tokens or self.config.max_tokens or 0, most_output)
        for_an_hour = prompt if "cache_control" in self.config.extra else 0
        raw = {"cache_creation": {"ephemeral_1h_input_tokens": for_an_hour}}
        uncached = self._dollars(Usage(prompt, output, 0, 0), raw, self.config.in_batches)
        cached = self._dollars(Usage(prompt, output, 0, prompt), raw, self.config.in_batches)
        return max(uncached, cached)

    def _dollars(self, usage: Usage, raw: dict[str, Any], batch: bool) -> float:
        return round(self.tariff(usage, raw, batch), 12)


class AgentPrices(Prices):
    """An attempt has many calls. Its cost is by `model.price`, or else as the agent tells it, or else by the list."""

    def __init__(self, config: AgentConfig) -> None:
        self.max_usd = config.max_usd
        self.given = config.price.input is not None
        self.tariff = partial(_given, config.price)
        self.origin = "model.price"
        self.knows_tariff = True
        if not self.given:
            self._take_listed_tariff(config)
        self.free = self.given and self.tariff(Usage(3, 1, 1, 1), {}, False) == 0

    def _take_listed_tariff(self, config: AgentConfig) -> None:
        listing = _look_up_by_name(config.name())
        if _has_both_prices(listing):
            self.tariff, self.origin = _tariff_of(listing, {})
        elif config.report.cost_usd:
            self.knows_tariff = False
        else:
            raise _unknown_price(config)
        if config.report.cost_usd:
            self.origin = "the cost that the agent reports"

    def cost_of_attempt(self, usage: Usage, turns: int | None, reported: float | None) -> float | None:
        if self.free:
            return 0.0
        if reported is not None and not self.given:
            return reported
        if not self.knows_tariff or usage.input is None or usage.output is None:
            return reported
        # A long prompt has a higher price, which the sum of many short ones must not get.
        calls = turns or 1
        counts = (usage.input, usage.output, usage.cache_read or 0, usage.cache_write or 0)
        of_mean_call = self._of_tokens(Usage(*(math.ceil(tokens / calls) for tokens in counts)), None, False)
        return round(calls * (of_mean_call or 0), 12)

    def markup(self, reply: Reply) -> float:
        return 1.0

    def worst_case(self, request: Request, most_output: int = 0) -> float:
        return 0.0 if self.free else self.max_usd


def prices_of(config: ModelConfig) -> Prices | None:
    """Return None for a provider whose calls have no price."""
    if isinstance(config, ServerConfig):
        return Prices(config)
    if isinstance(config, AgentConfig) and config.has_prices:
        return AgentPrices(config)
    return None


def reported_cost(raw: dict[str, Any]) -> float | None:
    """Return the dollars in a usage report, as OpenRouter and xAI give them."""
    if (ticks := _amount(raw.get("cost_in_usd_ticks"))) is not None:
        return ticks / TICKS_PER_DOLLAR
    cost = _amount(raw.get("cost"))
    details = raw.get("cost_details")
    if cost is not None and raw.get("is_byok") and isinstance(details, dict):
        # With the user's own key for the host, `cost` is only OpenRouter's fee.
        cost += _amount(details.get("upstream_inference_cost")) or 0
    return cost


def _amount(value: object) -> float | None:
    if isinstance(value, int | float) and math.isfinite(value) and value >= 0:
        return float(value)
    return None


def _for_an_hour(usage: Usage, raw: dict[str, Any]) -> int:
    """Return how many of the tokens that were written to the cache stay there for an hour."""
    tokens = count(raw, "cache_creation", "ephemeral_1h_input_tokens") or 0
    return min(tokens, usage.cache_write or 0)


def _given(price: Price, usage: Usage, raw: dict[str, Any], batch: bool) -> float:
    assert price.input is not None and price.output is not None
    read = usage.cache_read or 0
    written = usage.cache_write or 0
    fresh = (usage.input or 0) - read - written
    output = usage.output or 0
    if price.cache_write is None:
        hour = _for_an_hour(usage, raw)
        writing = price.input * ((written - hour) * CACHE_WRITE + hour * CACHE_WRITE_FOR_AN_HOUR)
    else:
        writing = price.cache_write * written
    read_price = price.input if price.cache_read is None else price.cache_read
    return (fresh * price.input + read * read_price + writing + output * price.output) / 1e6


def _listed(config: ServerConfig) -> tuple[Tariff, str]:
    """Return the listed tariff, and the words that say whose it is."""
    listing = _look_up(config)
    if not _has_both_prices(listing):
        raise _unknown_price(config)
    return _tariff_of(listing, config.extra)


def _has_both_prices(listing: "PriceCalculation | None") -> "TypeGuard[PriceCalculation]":
    if listing is None:
        return False
    return listing.model_price.input_mtok is not None and listing.model_price.output_mtok is not None


def _unknown_price(config: ModelConfig) -> Problem:
    return Problem(
        f"The price of {config.name()} is not known, so budget_usd cannot hold. Give it in dollars per million "
        "tokens: model.price.input=X model.price.output=Y (0 and 0 for a server of your own)."
    )


def _tariff_of(listing: "PriceCalculation", extra: dict[str, Any]) -> tuple[Tariff, str]:
    import genai_prices

    def tariff(usage: Usage, raw: dict[str, Any], batch: bool) -> float:
        terms = {}
        for name in PRICED_FIELDS:
            if value := raw.get(name) or extra.get(name):
                terms[name] = str(value)
        if batch:
            terms["processing"] = "batch"
        tokens = genai_prices.Usage(
            input_tokens=usage.input,
            output_tokens=usage.output,
            cache_read_tokens=usage.cache_read,
            cache_write_tokens=usage.cache_write,
            cache_write_1h_tokens=_for_an_hour(usage, raw),
        )
        return float(listing.model.calc_price(tokens, listing.provider, price_context=terms).total_price)

    return tariff, f"{listing.provider.name}'s list price for {listing.model.id}"


def _look_up(config: ServerConfig) -> "PriceCalculation | None":
    import genai_prices

    model = config.name()
    nothing = genai_prices.Usage(input_tokens=0, output_tokens=0)
    with suppress(LookupError):
        return genai_prices.calc_price(nothing, model, provider_api_url=config.address)
    # A gateway is taken to charge the maker's price. Open weights have none: they cost what their host asks.
    if "oss" not in model:
        with suppress(LookupError):
            return genai_prices.calc_price(nothing, model, provider_id=config.provider)
    return None


def _look_up_by_name(name: str) -> "PriceCalculation | None":
    """The name may begin with its provider, as in `openai/gpt-5`."""
    import genai_prices

    provider, _, model = name.rpartition("/")
    nothing = genai_prices.Usage(input_tokens=0, output_tokens=0)
    if provider or "oss" not in model:
        with suppress(LookupError):
            return genai_prices.calc_price(nothing, model, provider_id=provider or None)
    return None
