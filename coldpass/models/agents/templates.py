"""The Jinja of an agent's config: templates for how it starts, and expressions for what it reports."""

import shlex
from collections.abc import Iterator, Mapping
from functools import cache
from typing import TYPE_CHECKING, Any

from coldpass.errors import Problem

if TYPE_CHECKING:
    from jinja2 import Environment


def render(setting: str, template: str, words: Mapping[str, object]) -> str:
    from jinja2 import TemplateError

    try:
        return _environment().from_string(template).render(words)
    except TemplateError as error:
        raise Problem(f"model.{setting} is not a valid template: {error}. See docs/agents.md.") from None


def evaluate(setting: str, expression: str, words: Mapping[str, object]) -> Any:
    from jinja2 import TemplateError

    try:
        return _environment().compile_expression(expression, undefined_to_none=True)(**words)
    except (TemplateError, TypeError, ValueError) as error:
        raise Problem(f"model.{setting} cannot be evaluated: {error}. See docs/agents.md.") from None


@cache
def _environment() -> "Environment":
    from jinja2 import Environment, StrictUndefined

    environment = Environment(undefined=StrictUndefined, keep_trailing_newline=True, finalize=_empty_for_none)
    environment.filters |= {"quote": _quote, "values": _values, "total": _total}
    return environment


def _empty_for_none(value: object) -> object:
    return "" if value is None else value


def _quote(value: object) -> str:
    return shlex.quote(str(value))


def _values(data: object, *paths: str) -> list[object]:
    """List what lies at these dotted paths. A list on the way stands for each of its items, and `*` for every key."""
    return [value for path in paths for value in _at(data, path.split("."))]


def _total(data: object, *paths: str) -> float | None:
    """Add up the numbers at these paths. Without any, nothing was reported, which is not zero."""
    numbers = [value for value in _values(data, *paths) if isinstance(value, int | float)]
    return sum(numbers) if numbers else None


def _at(data: object, path: list[str]) -> Iterator[object]:
    if isinstance(data, list):
        for item in data:
            yield from _at(item, path)
    elif not path:
        if data is not None:
            yield data
    elif isinstance(data, dict):
        step, *rest = path
        yield from _at(list(data.values()) if step == "*" else data.get(step), rest)
