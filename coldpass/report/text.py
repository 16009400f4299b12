"""Figures as words, and foreign text made harmless."""

import re
from collections.abc import Sequence

from coldpass.measures.schema import Difference, Estimate, Ratio

ABSENT = "—"
MINUS = "\N{MINUS SIGN}"
DASH = "\N{EN DASH}"
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def visible(text: str) -> str:
    """Spell out what would steer a terminal or reorder a line. Tabs and line ends stay."""
    return _CONTROL.sub(lambda match: ascii(match[0])[1:-1], text.replace("\r\n", "\n"))


def one_line(text: str) -> str:
    return visible(text).replace("\n", "\\n").replace("\t", "\\t")


def percent(rate: float) -> str:
    """Never rounded to 0% or 100%."""
    return f"{min(max(rate, 0.001), 0.999) if 0 < rate < 1 else rate:.1%}"


def span(estimate: Estimate) -> str:
    return f"{estimate.low * 100:.1f}{DASH}{estimate.high * 100:.1f}"


def fraction(score: float) -> str:
    """Never rounded to 0 or 1."""
    return f"{min(max(score, 0.001), 0.999) if 0 < score < 1 else score:.3f}"


def fraction_span(score: Estimate) -> str:
    return f"{score.low:.3f}{DASH}{score.high:.3f}"


def times(found: Ratio) -> tuple[str, str]:
    """A ratio and its interval."""
    if found.ratio is None:
        return "undefined", f"{found.other} scores 0"
    reach = " or more" if found.high is None else f"{DASH}{found.high:.2f}"
    return f"{found.ratio:.2f}\N{MULTIPLICATION SIGN}", f"{found.low:.2f}{reach}"


def points(difference: float) -> str:
    return f"{difference * 100:+.1f}".replace("-", MINUS) if round(difference * 100, 1) else "0.0"


def points_span(difference: Difference) -> str:
    return f"{points(difference.low)} to {points(difference.high)}"


def number(value: float | None) -> str:
    return ABSENT if value is None else f"{value:,.0f}"


def dollars(value: float | None) -> str:
    if value is None:
        return ABSENT
    if 0 < value < 0.0001:
        return "<$0.0001"
    return f"${value:,.4f}" if 0 < value < 1 else f"${value:,.2f}"


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def listed(names: Sequence[str], most: int = 6) -> str:
    shown = [*names[: most - 1], f"{len(names) - most + 1:,} more"] if len(names) > most else names
    return f"{', '.join(shown[:-1])} and {shown[-1]}" if len(shown) > 1 else "".join(shown)
