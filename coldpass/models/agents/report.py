"""What an agent tells of its own work, read as `model.report` says."""

import json
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

import msgspec

from coldpass.errors import Problem
from coldpass.models.agents.templates import evaluate
from coldpass.models.config import Dollars, ReportConfig
from coldpass.models.usage import Tokens
from coldpass.records.replies import Usage
from coldpass.sandbox.policy import Ended

Event = dict[str, Any]


class Told(NamedTuple):
    """Each part is None where the agent does not tell it."""

    finished: bool | None = None
    provider_error: bool | None = None
    turns: int | None = None
    usage: Usage = Usage()
    cost_usd: float | None = None
    error: str | None = None


def read_report(config: ReportConfig, ended: Ended, logs: Sequence[str]) -> Told:
    words = _words(ended, logs)

    def value(name: str) -> Any:
        expression = getattr(config, name)
        return None if expression is None else evaluate(f"report.{name}", expression, words)

    def holds(name: str) -> bool | None:
        return None if getattr(config, name) is None else bool(value(name))

    def figure(name: str, kind: Any) -> Any:
        # A figure that cannot be read must not cost the reply.
        with suppress(Problem, msgspec.ValidationError):
            return msgspec.convert(value(name), kind, strict=False)
        return None

    usage = Usage(*(figure(name, Tokens) for name in Usage.__struct_fields__))
    return Told(
        finished=holds("finished"),
        provider_error=holds("provider_error"),
        turns=figure("turns", Tokens),
        usage=usage,
        cost_usd=figure("cost_usd", Dollars) or None,  # An agent that does not know the model's price reports zero.
        error=figure("error", str),
    )


def check_report(config: ReportConfig) -> None:
    """Try each expression on an agent that has said nothing, so that a mistake shows before any money is spent."""
    words = _words(Ended(0, "", "", None), [])
    for name, expression in msgspec.structs.asdict(config).items():
        if expression is not None:
            evaluate(f"report.{name}", expression, words)


def _words(ended: Ended, logs: Sequence[str]) -> dict[str, object]:
    """Return what an expression may name."""
    all_events = [event for text in (ended.stdout, *logs) for event in _events_in(text)]

    def events(**fields: object) -> list[Event]:
        return [event for event in all_events if _has(event, fields)]

    def printed(pattern: str) -> bool:
        try:
            return any(re.search(pattern, text, re.MULTILINE) for text in (ended.stdout, ended.stderr))
        except re.error as error:
            raise ValueError(f"`{pattern}` is not a valid regular expression: {error}") from None

    return {"events": events, "printed": printed, "status": ended.status}


def _events_in(text: str) -> Iterator[Event]:
    """Yield the text if it is one JSON object, or else each of its lines that is one."""
    whole = _object(text)
    if whole is not None:
        yield whole
        return
    for line in text.split("\n"):
        event = _object(line)
        if event is not None:
            yield event


def _object(text: str) -> Event | None:
    if text.lstrip().startswith("{"):
        with suppress(ValueError, RecursionError):
            event: Event = json.loads(text)
            return event
    return None


def _has(value: object, wanted: object) -> bool:
    if not isinstance(wanted, dict):
        return value == wanted
    return isinstance(value, dict) and all(_has(value.get(name), part) for name, part in wanted.items())
